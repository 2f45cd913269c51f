<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>There is no league &quot;{name}&quot;. {hint}</source>
        <translation>No existe la liga «{name}». {hint}</translation>
    </message>
    <message>
        <source>{league} has scores of {team} in week {week} that the file lacks. Import it under a new name.</source>
        <translation>{league} tiene puntuaciones de {team} en la semana {week} que faltan en el archivo. Impórtalo con otro nombre.</translation>
    </message>
    <message>
        <source>{team} is twice in week {week}: it has scores against {opponent} already. A team&apos;s name is put right in the League tab.</source>
        <translation>{team} aparece dos veces en la semana {week}: ya tiene puntuaciones contra {opponent}. El nombre de un equipo se corrige en la pestaña Liga.</translation>
    </message>
    <message>
        <source>More than two teams are on one pair of lanes in week {week}: {teams}.</source>
        <translation>Hay más de dos equipos en un par de pistas en la semana {week}: {teams}.</translation>
    </message>
    <message>
        <source>Nothing tells the opponent of {team} in week {week}. Import the schedule, or give the table a column &quot;Opponent&quot; or &quot;Lane&quot;.</source>
        <translation>Nada indica el rival de {team} en la semana {week}. Importa el calendario o añade a la tabla una columna «Opponent» o «Lane».</translation>
    </message>
    <message>
        <source>{bowler} is on two rosters, of {one} and {other}.</source>
        <translation>{bowler} está en dos plantillas, la de {one} y la de {other}.</translation>
    </message>
    <message>
        <source>{team} bowled a game {game} in week {week}, so games can&apos;t be {games}.</source>
        <translation>{team} jugó una partida {game} en la semana {week}, así que las partidas no pueden ser {games}.</translation>
    </message>
    <message>
        <source>The line-up of {team} in week {week} is too long: the setting bowlers is {places}.</source>
        <translation>La alineación de {team} en la semana {week} es demasiado larga: los jugadores por equipo son {places}.</translation>
    </message>
    <message>
        <source>A league has at most {most} teams.</source>
        <translation>Una liga tiene como máximo {most} equipos.</translation>
    </message>
    <message>
        <source>{team} has scores in week {week}, so it stays.</source>
        <translation>{team} tiene puntuaciones en la semana {week}, así que se queda.</translation>
    </message>
    <message>
        <source>The name &quot;{name}&quot; is already taken.</source>
        <translation>El nombre «{name}» ya está en uso.</translation>
    </message>
    <message>
        <source>An average is from 0 to 300, not {given}.</source>
        <translation>Un promedio va de 0 a 300; {given} no es válido.</translation>
    </message>
    <message>
        <source>A cap is from 0 to 999, not {given}.</source>
        <translation>Un tope va de 0 a 999; {given} no es válido.</translation>
    </message>
    <message>
        <source>{bowler} is twice on the roster.</source>
        <translation>{bowler} está dos veces en la plantilla.</translation>
    </message>
    <message>
        <source>There is no week {week}.</source>
        <translation>No existe la semana {week}.</translation>
    </message>
    <message>
        <source>An adjustment is of either a team or a bowler.</source>
        <translation>Un ajuste es de un equipo o de un jugador.</translation>
    </message>
    <message>
        <source>A team&apos;s adjustment has points, pins and pins with handicap, and a bowler&apos;s has pins and games.</source>
        <translation>El ajuste de un equipo tiene puntos, bolos y bolos con hándicap; el de un jugador, bolos y partidas.</translation>
    </message>
    <message>
        <source>An adjustment is under {most:,}.</source>
        <translation>Un ajuste debe ser menor que {most}.</translation>
    </message>
    <message>
        <source>Points come in halves or quarters, unlike {points}.</source>
        <translation>Los puntos van en medios o cuartos; {points} no es válido.</translation>
    </message>
    <message>
        <source>There is no setting &quot;{name}&quot;. The settings are {names}.</source>
        <translation>No existe la opción «{name}». Las opciones son {names}.</translation>
    </message>
    <message>
        <source>The setting {name} takes {legal}, not &quot;{text}&quot;.</source>
        <translation>La opción {name} admite {legal}, no «{text}».</translation>
    </message>
    <message>
        <source>a whole number from {least} to {most}</source>
        <translation>un número entero de {least} a {most}</translation>
    </message>
    <message>
        <source>the points for a game and for the series, such as 2,1 or 1,0.5</source>
        <translation>los puntos por partida y por serie, como 2,1 o 1,0.5</translation>
    </message>
    <message>
        <source>none, or terms such as &quot;90% of 220&quot;, &quot;2/3 of 190&quot; or &quot;90% of difference&quot;</source>
        <translation>none, o condiciones como &quot;90% of 220&quot;, &quot;2/3 of 190&quot; o &quot;90% of difference&quot;</translation>
    </message>
    <message>
        <source>none, or a whole number from 0 to 999</source>
        <translation>none, o un número entero de 0 a 999</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>yes o no</translation>
    </message>
    <message>
        <source>an odd lane, such as 7</source>
        <translation>una pista impar, como la 7</translation>
    </message>
    <message>
        <source>none, or the weeks in which later parts begin, such as 17 or 12,23</source>
        <translation>none, o las semanas en que empiezan las fases siguientes, como 17 o 12,23</translation>
    </message>
    <message>
        <source>A game scores 0 to 300, not {pins}.</source>
        <translation>Una partida vale de 0 a 300, no {pins}.</translation>
    </message>
    <message>
        <source>Nobody has this place. Name its bowler first.</source>
        <translation>Nadie ocupa este puesto. Escribe primero el nombre del jugador.</translation>
    </message>
    <message>
        <source>An average or an absent score is from 0 to 300.</source>
        <translation>Un promedio o una puntuación de ausente va de 0 a 300.</translation>
    </message>
    <message>
        <source>A handicap is at most {most}.</source>
        <translation>El hándicap máximo es {most}.</translation>
    </message>
    <message>
        <source>{team} has too many games in week {week}: the setting games is {games}.</source>
        <translation>{team} tiene demasiadas partidas en la semana {week}: las partidas por jornada son {games}.</translation>
    </message>
    <message>
        <source>{bowler} has two places for {team} in game {game} of week {week}.</source>
        <translation>{bowler} ocupa dos puestos de {team} en la partida {game} de la semana {week}.</translation>
    </message>
    <message>
        <source>{bowler} bowls for two teams, {other} and {team}, in game {game} of week {week}.</source>
        <translation>{bowler} juega con dos equipos, {other} y {team}, en la partida {game} de la semana {week}.</translation>
    </message>
    <message>
        <source>A name is needed.</source>
        <translation>Falta un nombre.</translation>
    </message>
    <message>
        <source>The league has no team &quot;{name}&quot;.</source>
        <translation>La liga no tiene ningún equipo «{name}».</translation>
    </message>
    <message>
        <source>Week {week} has scores, which would count twice. Give the totals of an earlier week.</source>
        <translation>La semana {week} tiene puntuaciones, que contarían dos veces. Indica los totales de una semana anterior.</translation>
    </message>
    <message>
        <source>{bowler} can&apos;t have {pins} pins in {games} games.</source>
        <translation>{bowler} no puede tener {pins} bolos en {games} partidas.</translation>
    </message>
    <message>
        <source>{bowler} is on the roster of {team}.</source>
        <translation>{bowler} está en la plantilla de {team}.</translation>
    </message>
    <message>
        <source>{bowler} has scores, an adjustment or a place on a roster, and so stays.</source>
        <translation>{bowler} tiene puntuaciones, un ajuste o un puesto en una plantilla, así que se queda.</translation>
    </message>
    <message>
        <source>{one} and {other} both bowled game {game} of week {week}, so they can&apos;t be one bowler.</source>
        <translation>{one} y {other} jugaron la partida {game} de la semana {week}, así que no pueden ser la misma persona.</translation>
    </message>
    <message>
        <source>{bowler} is in the line-up of {team} in week {week}. Change the roster from a later week, or correct that line-up.</source>
        <translation>{bowler} está en la alineación de {team} en la semana {week}. Cambia la plantilla desde una semana posterior o corrige esa alineación.</translation>
    </message>
    <message>
        <source>There is no lane {lane}.</source>
        <translation>No existe la pista {lane}.</translation>
    </message>
    <message>
        <source>{team} is twice in week {week}.</source>
        <translation>{team} aparece dos veces en la semana {week}.</translation>
    </message>
    <message>
        <source>A schedule needs 2 to {most} teams.</source>
        <translation>Un calendario necesita de 2 a {most} equipos.</translation>
    </message>
    <message>
        <source>A season has 1 to {most} weeks.</source>
        <translation>Una temporada tiene de 1 a {most} semanas.</translation>
    </message>
    <message>
        <source>Week {week} has scores, so it stays.</source>
        <translation>La semana {week} tiene puntuaciones, así que se queda.</translation>
    </message>
    <message>
        <source>Two matches have lane {lane} in week {week}.</source>
        <translation>Dos encuentros tienen la pista {lane} en la semana {week}.</translation>
    </message>
    <message>
        <source>{team} has scores in week {week}, so its match stays.</source>
        <translation>{team} tiene puntuaciones en la semana {week}, así que su encuentro se mantiene.</translation>
    </message>
    <message>
        <source>The calendar ends too soon after {date}.</source>
        <translation>El calendario termina demasiado pronto tras el {date}.</translation>
    </message>
    <message>
        <source>{team} has bowlers. Under Bowlers, choose which team leaves.</source>
        <translation>{team} tiene jugadores. En Jugadores, elige qué equipo se retira.</translation>
    </message>
    <message>
        <source>A part can&apos;t begin in week {week}, after the season&apos;s end.</source>
        <translation>Una fase no puede empezar en la semana {week}, tras el final de la temporada.</translation>
    </message>
    <message>
        <source>No week is near {date}. Give the table a column &quot;Week&quot;.</source>
        <translation>Ninguna semana está cerca del {date}. Añade a la tabla una columna «Week».</translation>
    </message>
    <message>
        <source>Type at least one bowler.</source>
        <translation>Escribe al menos un jugador.</translation>
    </message>
    <message>
        <source>Give each team a name of its own.</source>
        <translation>Pon a cada equipo un nombre distinto.</translation>
    </message>
    <message>
        <source>{name} is in the line-up twice.</source>
        <translation>{name} está dos veces en la alineación.</translation>
    </message>
    <message>
        <source>A line is in the line-up twice.</source>
        <translation>Una línea está dos veces en la alineación.</translation>
    </message>
    <message>
        <source>A sheet has room for {most} lines.</source>
        <translation>En una hoja caben {most} líneas.</translation>
    </message>
    <message>
        <source>{team} has no bowlers.</source>
        <translation>{team} no tiene jugadores.</translation>
    </message>
    <message>
        <source>A Baker game needs the names of 2 to {most} bowlers.</source>
        <translation>Una partida Baker necesita los nombres de 2 a {most} jugadores.</translation>
    </message>
    <message>
        <source>more than ten pins at one rack ({balls})</source>
        <translation>más de diez bolos en un mismo cuadro ({balls})</translation>
    </message>
    <message>
        <source>a ball knocks down 0 to 10 pins, not {count}</source>
        <translation>un tiro derriba de 0 a 10 bolos, no {count}</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; stands where a ball is due</source>
        <translation>hay «{text}» donde debería ir un tiro</translation>
    </message>
    <message>
        <source>too many balls, with {balls} left after the game</source>
        <translation>demasiados tiros: tras la partida queda {balls}</translation>
    </message>
    <message>
        <source>too many balls, with {balls} left after the frame</source>
        <translation>demasiados tiros: tras el cuadro queda {balls}</translation>
    </message>
    <message>
        <source>too few balls</source>
        <translation>faltan tiros</translation>
    </message>
    <message>
        <source>the name &quot;{name}&quot; stands where a ball or -1 is due</source>
        <translation>el nombre «{name}» está donde debería ir un tiro o -1</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; follows the -2 that ends the file</source>
        <translation>«{text}» va después del -2 que cierra el archivo</translation>
    </message>
    <message>
        <source>the pins left standing (&quot;{pins}&quot;) don&apos;t fit the count</source>
        <translation>los bolos en pie («{pins}») no cuadran con los derribados</translation>
    </message>
    <message>
        <source>&quot;{marks}&quot; can be read in several ways; a spreadsheet may have changed it</source>
        <translation>«{marks}» se puede leer de varias formas; quizá lo alteró una hoja de cálculo</translation>
    </message>
    <message>
        <source>a game scores 0 to 300, not &quot;{text}&quot;</source>
        <translation>una partida vale de 0 a 300, no «{text}»</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not a date</source>
        <translation>«{text}» no es una fecha</translation>
    </message>
    <message>
        <source>the spreadsheet may have swapped the day and month of {date}, as it left later days as text</source>
        <translation>la hoja de cálculo pudo intercambiar el día y el mes de {date}, pues dejó como texto días posteriores</translation>
    </message>
    <message>
        <source>the column {column} is empty</source>
        <translation>la columna {column} está vacía</translation>
    </message>
    <message>
        <source>the file says that errors in this game were mended</source>
        <translation>el archivo indica que se corrigieron errores en esta partida</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; may be a bowler or a foul; begin with the name and a colon</source>
        <translation>«{text}» puede ser un jugador o una falta; empieza con el nombre y dos puntos</translation>
    </message>
    <message>
        <source>what looks like scores ({cells}) is in no column of games</source>
        <translation>lo que parecen puntuaciones ({cells}) no está en ninguna columna de partidas</translation>
    </message>
    <message>
        <source>the column &quot;{column}&quot; looks like scores, but is not used</source>
        <translation>la columna «{column}» parece de puntuaciones, pero no se usa</translation>
    </message>
    <message>
        <source>the table has what looks like scores ({cells}), but is not used</source>
        <translation>la tabla tiene lo que parecen puntuaciones ({cells}), pero no se usa</translation>
    </message>
    <message>
        <source>the photo seems to show &quot;{marks}&quot;, but leaves doubt</source>
        <translation>la foto parece mostrar «{marks}», pero hay dudas</translation>
    </message>
    <message>
        <source>the photo can&apos;t be made out there</source>
        <translation>esa parte de la foto no se distingue</translation>
    </message>
    <message>
        <source>the game in the photo is not finished</source>
        <translation>la partida de la foto no está terminada</translation>
    </message>
    <message>
        <source>{failed} of {rows} rows have problems, so the layout was probably misjudged</source>
        <translation>{failed} de {rows} filas tienen problemas, así que es probable que el formato se haya interpretado mal</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>línea {number}</translation>
    </message>
    <message>
        <source>record {number}</source>
        <translation>registro {number}</translation>
    </message>
    <message>
        <source>{line} of {source}</source>
        <translation>{line} de {source}</translation>
    </message>
    <message>
        <source>frame {frame}</source>
        <translation>cuadro {frame}</translation>
    </message>
    <message>
        <source>the total is {given}, but the balls make {made}</source>
        <translation>el total es {given}, pero los tiros suman {made}</translation>
    </message>
    <message>
        <source>the series is {given}, but the games make {made}</source>
        <translation>la serie es {given}, pero las partidas suman {made}</translation>
    </message>
    <message>
        <source>the score is {given}, but the balls make {made}</source>
        <translation>la puntuación es {given}, pero los tiros suman {made}</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; can&apos;t be read as the rules</source>
        <translation>«{text}» no se puede leer como reglas</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; can&apos;t be read as the details of balls</source>
        <translation>«{text}» no se puede leer como detalles de los tiros</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; can&apos;t be read as the bowlers of balls</source>
        <translation>«{text}» no se puede leer como los jugadores de los tiros</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; can&apos;t be read in the column {column}</source>
        <translation>«{text}» no se puede leer en la columna {column}</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>That is a folder, not a file.</source>
        <translation>Es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>The file can&apos;t be read: {reason}.</source>
        <translation>No se puede leer el archivo: {reason}.</translation>
    </message>
    <message>
        <source>The file is YAML, which can&apos;t be read. Save it as JSON or CSV.</source>
        <translation>El archivo es YAML y no se puede leer. Guárdalo como JSON o CSV.</translation>
    </message>
    <message>
        <source>It holds the app&apos;s statistics.</source>
        <translation>Contiene las estadísticas de la aplicación.</translation>
    </message>
    <message>
        <source>not bowled</source>
        <translation>sin jugar</translation>
    </message>
    <message>
        <source>frames of a game that was deleted</source>
        <translation>cuadros de una partida eliminada</translation>
    </message>
    <message>
        <source>The database has more than the limit of {most} tables.</source>
        <translation>La base de datos supera el límite de {most} tablas.</translation>
    </message>
    <message>
        <source>The database is damaged, cut short, or too slow to read.</source>
        <translation>La base de datos está dañada o incompleta, o tarda demasiado en leerse.</translation>
    </message>
    <message>
        <source>The file is binary, not text.</source>
        <translation>El archivo es binario, no de texto.</translation>
    </message>
    <message>
        <source>Line {number} is longer than the limit of {most:,} characters.</source>
        <translation>La línea {number} supera el límite de {most} caracteres.</translation>
    </message>
    <message>
        <source>{cause}. {example}</source>
        <translation>{cause}. {example}</translation>
    </message>
    <message>
        <source>At {place}, {cause}.</source>
        <translation>En {place}: {cause}.</translation>
    </message>
    <message>
        <source>The file holds no games.</source>
        <translation>El archivo no contiene partidas.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Adjustments</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Plantilla</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Semana</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Bowler</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Last name</source>
        <translation>Apellidos</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Absent or not</source>
        <translation>Ausente o no</translation>
    </message>
    <message>
        <source>Substitute or not</source>
        <translation>Suplente o no</translation>
    </message>
    <message>
        <source>Entering average</source>
        <translation>Promedio inicial</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Promedio</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Hándicap</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Most handicap</source>
        <translation>Hándicap máximo</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Pins</source>
        <comment>a column of counts</comment>
        <translation>Bolos</translation>
    </message>
    <message>
        <source>Pins with handicap</source>
        <translation>Bolos con hándicap</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>A table of scores needs columns for the week or date, team and bowler.</source>
        <translation>Una tabla de puntuaciones necesita columnas de semana o fecha, equipo y jugador.</translation>
    </message>
    <message>
        <source>Its columns are not those of scores (week or date, team, bowler, games), a schedule (week, team, opponent), a roster (team, bowler) or adjustments (week, team or bowler, reason, and points, pins or games).</source>
        <translation>Sus columnas no son las de puntuaciones (semana o fecha, equipo, jugador, partidas), un calendario (semana, equipo, rival), una plantilla (equipo, jugador) ni ajustes (semana, equipo o jugador, motivo, y puntos, bolos o partidas).</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Sin usar</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Partida {number}</translation>
    </message>
    <message>
        <source>A league can&apos;t be read from a picture or a PDF.</source>
        <translation>No se puede leer una liga de una imagen ni de un PDF.</translation>
    </message>
    <message>
        <source>It is hidden.</source>
        <translation>Está oculta.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Está vacía.</translation>
    </message>
    <message>
        <source>It has no rows below its header.</source>
        <translation>No tiene filas bajo el encabezado.</translation>
    </message>
    <message>
        <source>It holds no table of a league.</source>
        <translation>No contiene ninguna tabla de una liga.</translation>
    </message>
    <message>
        <source>A league&apos;s table has at most {most:,} rows.</source>
        <translation>Una tabla de liga tiene como máximo {most} filas.</translation>
    </message>
    <message>
        <source>The JSON is damaged or cut short at line {number}.</source>
        <translation>El JSON está dañado o incompleto en la línea {number}.</translation>
    </message>
    <message>
        <source>At line {line}, {given} is no average.</source>
        <translation>En la línea {line}, {given} no es un promedio.</translation>
    </message>
    <message>
        <source>Row {row} of {table}: {cause}</source>
        <translation>Fila {row} de {table}: {cause}</translation>
    </message>
    <message>
        <source>Row {row} of {table} can&apos;t be read.</source>
        <translation>No se puede leer la fila {row} de {table}.</translation>
    </message>
    <message>
        <source>The league is from a newer release of bowlingqt.</source>
        <translation>La liga es de una versión más reciente de bowlingqt.</translation>
    </message>
    <message>
        <source>Not all of its games have a place in its line-ups.</source>
        <translation>No todas sus partidas tienen un puesto en sus alineaciones.</translation>
    </message>
    <message>
        <source>Night {night} of the games is no match.</source>
        <translation>La jornada {night} de las partidas no es un encuentro.</translation>
    </message>
    <message>
        <source>The league lacks its table &quot;{name}&quot;.</source>
        <translation>A la liga le falta la tabla «{name}».</translation>
    </message>
    <message>
        <source>The text holds several games. Give one game, on one line.</source>
        <translation>El texto contiene varias partidas. Indica una sola, en una línea.</translation>
    </message>
    <message>
        <source>Frame {frame} is not legal: {cause}.</source>
        <translation>El cuadro {frame} no es válido: {cause}.</translation>
    </message>
    <message>
        <source>The game is not legal: {cause}.</source>
        <translation>La partida no es válida: {cause}.</translation>
    </message>
    <message>
        <source>Write a game as marks (X 7/ 9-) or as counts (10,7,3,9,0).</source>
        <translation>Escribe una partida con marcas (X 7/ 9-) o con números (10,7,3,9,0).</translation>
    </message>
    <message>
        <source>The text holds no balls.</source>
        <translation>El texto no contiene tiros.</translation>
    </message>
    <message>
        <source>The photo reader failed: {reason}</source>
        <translation>Falló el lector de fotos: {reason}</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>La imagen está dañada o incompleta.</translation>
    </message>
    <message>
        <source>The PDF is damaged or cut short.</source>
        <translation>El PDF está dañado o incompleto.</translation>
    </message>
    <message>
        <source>The PDF needs a password. Save a copy without one, and read that.</source>
        <translation>El PDF pide contraseña. Guarda una copia sin contraseña y ábrela.</translation>
    </message>
    <message>
        <source>This kind of picture can&apos;t be read. Save it as JPEG or PNG.</source>
        <translation>No se puede leer este tipo de imagen. Guárdala como JPEG o PNG.</translation>
    </message>
    <message>
        <source>The picture is damaged, or needs too much memory or time to read.</source>
        <translation>La imagen está dañada, o leerla exige demasiada memoria o tiempo.</translation>
    </message>
    <message>
        <source>No bowling scores were found in the picture. Take the photo from straight in front, close up and without glare, with all ten frames and their numbers in it.</source>
        <translation>No se encontraron puntuaciones de bolos en la imagen. Toma la foto de frente, de cerca y sin reflejos, con los diez cuadros y sus números.</translation>
    </message>
    <message>
        <source>Reading photos needs libraries that are not installed. Install them with: {command}</source>
        <translation>Para leer fotos hacen falta bibliotecas que no están instaladas. Instálalas con: {command}</translation>
    </message>
    <message>
        <source>The picture is larger than the limit of {most} MB.</source>
        <translation>La imagen supera el límite de {most} MB.</translation>
    </message>
    <message>
        <source>The picture is {width:,} by {height:,} pixels, which is over the limit of {most} megapixels.</source>
        <translation>La imagen mide {width} por {height} píxeles y supera el límite de {most} megapíxeles.</translation>
    </message>
    <message>
        <source>The file has more than the limit of {most} pages.</source>
        <translation>El archivo supera el límite de {most} páginas.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of {most} MB.</source>
        <translation>El archivo supera el límite de {most} MB.</translation>
    </message>
    <message>
        <source>The file holds more than the limit of {most:,} games.</source>
        <translation>El archivo supera el límite de {most} partidas.</translation>
    </message>
    <message>
        <source>Its totals are not those of single games.</source>
        <translation>Sus totales no son de partidas sueltas.</translation>
    </message>
    <message>
        <source>It counts games, rather than listing them.</source>
        <translation>Cuenta partidas en vez de enumerarlas.</translation>
    </message>
    <message>
        <source>It has a row a frame, but no column of their balls.</source>
        <translation>Tiene una fila por cuadro, pero ninguna columna con sus tiros.</translation>
    </message>
    <message>
        <source>Several columns are the total. Give each bowler rows of their own.</source>
        <translation>Varias columnas son el total. Da a cada jugador sus propias filas.</translation>
    </message>
    <message>
        <source>Several columns are the total of game {number}. Give each bowler rows of their own.</source>
        <translation>Varias columnas son el total de la partida {number}. Da a cada jugador sus propias filas.</translation>
    </message>
    <message>
        <source>It is a view, with no rows of its own.</source>
        <translation>Es una vista, sin filas propias.</translation>
    </message>
    <message>
        <source>Line {number} opens a quote (&quot;) that is not closed.</source>
        <translation>La línea {number} abre unas comillas (&quot;) que no se cierran.</translation>
    </message>
    <message>
        <source>No column holds balls, frames, marks or totals, such as &quot;Frame 1&quot; or &quot;Score&quot;.</source>
        <translation>Ninguna columna contiene tiros, cuadros, marcas ni totales, como «Frame 1» o «Score».</translation>
    </message>
    <message>
        <source>{worksheet}: {reason}</source>
        <translation>{worksheet}: {reason}</translation>
    </message>
    <message>
        <source>The table holds no games.</source>
        <translation>La tabla no contiene partidas.</translation>
    </message>
    <message>
        <source>It is read with the games of another table.</source>
        <translation>Se lee con las partidas de otra tabla.</translation>
    </message>
    <message>
        <source>Its rows are all blank or summaries.</source>
        <translation>Todas sus filas están en blanco o son resúmenes.</translation>
    </message>
    <message>
        <source>An empty date or name is that of the row above.</source>
        <translation>Una fecha o un nombre en blanco se toma de la fila anterior.</translation>
    </message>
    <message>
        <source>The file is JSON, but has no list of &quot;games&quot;.</source>
        <translation>El archivo es JSON, pero no tiene una lista &quot;games&quot;.</translation>
    </message>
    <message>
        <source>The file is JSON, but has no list of games.</source>
        <translation>El archivo es JSON, pero no tiene una lista de partidas.</translation>
    </message>
    <message>
        <source>The JSON is larger than the limit of {most} MB.</source>
        <translation>El JSON supera el límite de {most} MB.</translation>
    </message>
    <message>
        <source>The JSON is nested deeper than the limit of {most}.</source>
        <translation>El JSON supera el límite de {most} niveles de anidación.</translation>
    </message>
    <message>
        <source>The JSON has more than the limit of {most} kinds of list.</source>
        <translation>El JSON supera el límite de {most} tipos de lista.</translation>
    </message>
    <message>
        <source>neither a frame nor a ball</source>
        <translation>ni un cuadro ni un tiro</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mes</translation>
    </message>
    <message>
        <source>Day of the month</source>
        <translation>Día del mes</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Bolera</translation>
    </message>
    <message>
        <source>Oil pattern</source>
        <translation>Patrón de aceite</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Bowling ball</source>
        <translation>Bola</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Status, such as absent or vacant</source>
        <translation>Estado, como ausente o vacante</translation>
    </message>
    <message>
        <source>Deleted or not</source>
        <translation>Eliminada o no</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>Número de partida</translation>
    </message>
    <message>
        <source>Whole game</source>
        <translation>Partida completa</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Handicap within the total</source>
        <translation>Hándicap incluido en el total</translation>
    </message>
    <message>
        <source>Total of the bowler in the header</source>
        <translation>Total del jugador del encabezado</translation>
    </message>
    <message>
        <source>Team that shared the game</source>
        <translation>Equipo que compartió la partida</translation>
    </message>
    <message>
        <source>Ball number</source>
        <translation>Número de tiro</translation>
    </message>
    <message>
        <source>Pins of the row&apos;s ball or frame</source>
        <translation>Bolos del tiro o cuadro de la fila</translation>
    </message>
    <message>
        <source>Finished or not</source>
        <translation>Terminada o no</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Jornada</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Counted or not</source>
        <translation>Cuenta o no</translation>
    </message>
    <message>
        <source>Handicap base</source>
        <translation>Base del hándicap</translation>
    </message>
    <message>
        <source>Handicap percent</source>
        <translation>Porcentaje del hándicap</translation>
    </message>
    <message>
        <source>Average typed or not</source>
        <translation>Promedio manual o no</translation>
    </message>
    <message>
        <source>Details of balls</source>
        <translation>Detalles de los tiros</translation>
    </message>
    <message>
        <source>Details of the game</source>
        <translation>Detalles de la partida</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Count of games</source>
        <translation>Cantidad de partidas</translation>
    </message>
    <message>
        <source>Frame number</source>
        <translation>Número de cuadro</translation>
    </message>
    <message>
        <source>Total of game {number}</source>
        <translation>Total de la partida {number}</translation>
    </message>
    <message>
        <source>Frame {frame}</source>
        <translation>Cuadro {frame}</translation>
    </message>
    <message>
        <source>Frame {frame}, ball {ball}</source>
        <translation>Cuadro {frame}, tiro {ball}</translation>
    </message>
    <message>
        <source>Ball {number} of the game</source>
        <translation>Tiro {number} de la partida</translation>
    </message>
    <message>
        <source>Score at frame {frame}</source>
        <translation>Puntuación en el cuadro {frame}</translation>
    </message>
    <message>
        <source>Pins left at frame {frame}, ball {ball}</source>
        <translation>Bolos en pie en el cuadro {frame}, tiro {ball}</translation>
    </message>
    <message>
        <source>Split at frame {frame}, ball {ball}</source>
        <translation>Split en el cuadro {frame}, tiro {ball}</translation>
    </message>
    <message>
        <source>Bowler of frame {frame}, ball {ball}</source>
        <translation>Jugador del cuadro {frame}, tiro {ball}</translation>
    </message>
    <message>
        <source>Bowler of frame {frame}</source>
        <translation>Jugador del cuadro {frame}</translation>
    </message>
    <message>
        <source>The column &quot;{column}&quot; is read as &quot;{meaning}&quot;.</source>
        <translation>La columna «{column}» se lee como «{meaning}».</translation>
    </message>
    <message>
        <source>Most of its frames can&apos;t be read.</source>
        <translation>La mayoría de sus cuadros no se pueden leer.</translation>
    </message>
    <message>
        <source>It is a summary.</source>
        <translation>Es un resumen.</translation>
    </message>
    <message>
        <source>It repeats the games of another.</source>
        <translation>Repite las partidas de otra.</translation>
    </message>
    <message>
        <source>neither balls nor scores</source>
        <translation>ni tiros ni puntuaciones</translation>
    </message>
    <message>
        <source>an absent or vacancy score</source>
        <translation>una puntuación de ausente o vacante</translation>
    </message>
    <message>
        <source>marked as deleted</source>
        <translation>marcada como eliminada</translation>
    </message>
    <message>
        <source>read with the games of another table</source>
        <translation>leída con las partidas de otra tabla</translation>
    </message>
    <message>
        <source>a summary</source>
        <translation>un resumen</translation>
    </message>
    <message>
        <source>a title or header</source>
        <translation>un título o encabezado</translation>
    </message>
    <message>
        <source>no score</source>
        <translation>sin puntuación</translation>
    </message>
    <message>
        <source>The workbook is damaged, needs a password or too much memory, or is not a workbook.</source>
        <translation>El archivo de hojas de cálculo está dañado, pide contraseña o demasiada memoria, o es de otro tipo.</translation>
    </message>
    <message>
        <source>The workbook unpacks to {size:,} MB, which is over the limit.</source>
        <translation>Descomprimido, el archivo ocupa {size} MB y supera el límite.</translation>
    </message>
    <message>
        <source>its name must end in .xlsx, .csv or .json</source>
        <translation>su nombre debe terminar en .xlsx, .csv o .json</translation>
    </message>
    <message>
        <source>The book&apos;s game has got further, and stays.</source>
        <translation>La partida del libro está más avanzada y se conserva.</translation>
    </message>
    <message>
        <source>It is a league&apos;s game: make this change in the league.</source>
        <translation>Es una partida de liga: haz este cambio en la liga.</translation>
    </message>
    <message>
        <source>{what}: {old} in the book, {new} in the file.</source>
        <translation>{what}: {old} en el libro, {new} en el archivo.</translation>
    </message>
    <message>
        <source>In the book it is among the deleted games.</source>
        <translation>En el libro está entre las partidas eliminadas.</translation>
    </message>
    <message>
        <source>The book&apos;s version is the later.</source>
        <translation>La versión del libro es la más reciente.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Average / handicap / team handicap</source>
        <translation>Promedio / hándicap / hándicap del equipo</translation>
    </message>
    <message>
        <source>Bowling balls, by frame</source>
        <translation>Bolas, por cuadro</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>The night&apos;s date</source>
        <translation>Fecha de la jornada</translation>
    </message>
    <message>
        <source>The night&apos;s label</source>
        <translation>Etiqueta de la jornada</translation>
    </message>
    <message>
        <source>The night&apos;s centre</source>
        <translation>Bolera de la jornada</translation>
    </message>
    <message>
        <source>The night&apos;s oil pattern</source>
        <translation>Patrón de aceite de la jornada</translation>
    </message>
    <message>
        <source>{percent}% of {base}</source>
        <translation>{percent}% de {base}</translation>
    </message>
    <message>
        <source>The night&apos;s handicap</source>
        <translation>Hándicap de la jornada</translation>
    </message>
    <message>
        <source>The night&apos;s lanes</source>
        <translation>Pistas de la jornada</translation>
    </message>
    <message>
        <source>The night&apos;s note</source>
        <translation>Nota de la jornada</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no value</comment>
        <translation>nada</translation>
    </message>
    <message>
        <source>there are too many games for a workbook</source>
        <translation>hay demasiadas partidas para un archivo de Excel</translation>
    </message>
    <message>
        <source>a workbook holds {most:,} games at most</source>
        <translation>en un archivo de Excel caben como máximo {most} partidas</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message numerus="yes">
        <source>{things} and {n} more</source>
        <comment>{things} and {n:,} more</comment>
        <translation>
            <numerusform>{things} y {n} más</numerusform>
            <numerusform>{things} y {n} más</numerusform>
        </translation>
    </message>
    <message>
        <source>Last week&apos;s high scores</source>
        <translation>Mejores marcas de la última semana</translation>
    </message>
    <message>
        <source>The season&apos;s high scores</source>
        <translation>Mejores marcas de la temporada</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message numerus="yes">
        <source>Averages of {n} game or more</source>
        <comment>Averages of {n:,} games or more</comment>
        <translation>
            <numerusform>Promedios con {n} partida o más</numerusform>
            <numerusform>Promedios con {n} partidas o más</numerusform>
        </translation>
    </message>
    <message>
        <source>Leading bowlers</source>
        <translation>Mejores jugadores</translation>
    </message>
    <message>
        <source>Others</source>
        <comment>bowlers in no group</comment>
        <translation>Otros</translation>
    </message>
    <message>
        <source>Bowlers</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>{group}: high game</source>
        <translation>{group}: mejor partida</translation>
    </message>
    <message>
        <source>{group}: high series</source>
        <translation>{group}: mejor serie</translation>
    </message>
    <message>
        <source>{group}: handicap game</source>
        <translation>{group}: partida con hándicap</translation>
    </message>
    <message>
        <source>{group}: handicap series</source>
        <translation>{group}: serie con hándicap</translation>
    </message>
    <message>
        <source>{group}: high average</source>
        <translation>{group}: mejor promedio</translation>
    </message>
    <message>
        <source>{group}: most improved</source>
        <translation>{group}: mayor progreso</translation>
    </message>
    <message>
        <source>{group}: most points</source>
        <translation>{group}: más puntos</translation>
    </message>
    <message>
        <source>its name must end in .xlsx or .json</source>
        <translation>su nombre debe terminar en .xlsx o .json</translation>
    </message>
    <message>
        <source>The whole league {name}.</source>
        <translation>La liga {name} completa.</translation>
    </message>
    <message>
        <source>{kind} in worksheet &quot;{name}&quot;</source>
        <translation>{kind} en la hoja «{name}»</translation>
    </message>
    <message numerus="yes">
        <source>{table}: {n} row.</source>
        <comment>{table}: {n:,} rows.</comment>
        <translation>
            <numerusform>{table}: {n} fila.</numerusform>
            <numerusform>{table}: {n} filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns used: {columns}</source>
        <translation>Columnas usadas: {columns}</translation>
    </message>
    <message>
        <source>Columns not used: {columns}</source>
        <translation>Columnas sin usar: {columns}</translation>
    </message>
    <message>
        <source>Worksheet &quot;{name}&quot; is passed over. {reason}</source>
        <translation>Se omite la hoja «{name}». {reason}</translation>
    </message>
    <message>
        <source>Problem at {place}: {cause}.</source>
        <translation>Problema en {place}: {cause}.</translation>
    </message>
    <message numerus="yes">
        <source>New team: {names}.</source>
        <comment>{n} new teams: {names}.</comment>
        <translation>
            <numerusform>Equipo nuevo: {names}.</numerusform>
            <numerusform>{n} equipos nuevos: {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>New bowler: {names}.</source>
        <comment>{n} new bowlers: {names}.</comment>
        <translation>
            <numerusform>Jugador nuevo: {names}.</numerusform>
            <numerusform>{n} jugadores nuevos: {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The new name &quot;{name}&quot; is close to &quot;{known}&quot;.</source>
        <translation>El nombre nuevo «{name}» se parece a «{known}».</translation>
    </message>
    <message numerus="yes">
        <source>{n} match has new scores.</source>
        <comment>{n:,} matches have new scores.</comment>
        <translation>
            <numerusform>{n} encuentro tiene puntuaciones nuevas.</numerusform>
            <numerusform>{n} encuentros tienen puntuaciones nuevas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} match is corrected.</source>
        <comment>{n:,} matches are corrected.</comment>
        <translation>
            <numerusform>Se corrige {n} encuentro.</numerusform>
            <numerusform>Se corrigen {n} encuentros.</numerusform>
        </translation>
    </message>
    <message>
        <source>{title} ({use})</source>
        <translation>{title} ({use})</translation>
    </message>
    <message>
        <source>Week {week}, {team}, game {game}: {before} is now {after}.</source>
        <translation>Semana {week}, {team}, partida {game}: {before} pasa a ser {after}.</translation>
    </message>
    <message>
        <source>{team} moves from place {was} to place {now}.</source>
        <translation>{team} pasa del puesto {was} al {now}.</translation>
    </message>
    <message>
        <source>the vacancy of {team}</source>
        <translation>la vacante de {team}</translation>
    </message>
    <message>
        <source>Week {week}, {bowler}: {what} is kept as an override.</source>
        <translation>Semana {week}, {bowler}: se conserva {what} como valor manual.</translation>
    </message>
    <message>
        <source>Week {week}, {bowler}: {what} is kept as an override. The rules give {own}.</source>
        <translation>Semana {week}, {bowler}: se conserva {what} como valor manual. Las reglas dan {own}.</translation>
    </message>
    <message>
        <source>Week {week}, {match}: postponed to {date}.</source>
        <translation>Semana {week}, {match}: aplazado al {date}.</translation>
    </message>
    <message>
        <source>Week {week}, {match}: scores are missing.</source>
        <translation>Semana {week}, {match}: faltan puntuaciones.</translation>
    </message>
    <message>
        <source>A roll-off decides part {part}: {teams}.</source>
        <translation>Un desempate decide la fase {part}: {teams}.</translation>
    </message>
    <message>
        <source>A roll-off decides the year: {teams}.</source>
        <translation>Un desempate decide el año: {teams}.</translation>
    </message>
    <message numerus="yes">
        <source>{team} forfeited game {games}.</source>
        <comment>{team} forfeited games {games}.</comment>
        <translation>
            <numerusform>{team} perdió por incomparecencia la partida {games}.</numerusform>
            <numerusform>{team} perdió por incomparecencia las partidas {games}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{team} had under half of its line-up in game {games}.</source>
        <comment>{team} had under half of its line-up in games {games}.</comment>
        <translation>
            <numerusform>{team} tuvo menos de media alineación en la partida {games}.</numerusform>
            <numerusform>{team} tuvo menos de media alineación en las partidas {games}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Override for {bowler}: {values}.</source>
        <translation>Valor manual para {bowler}: {values}.</translation>
    </message>
    <message>
        <source>{team} against the bye</source>
        <translation>{team} sin rival</translation>
    </message>
    <message>
        <source>{team} against {opponent}</source>
        <translation>{team} contra {opponent}</translation>
    </message>
    <message>
        <source>average {pins}</source>
        <translation>promedio {pins}</translation>
    </message>
    <message>
        <source>handicap {pins}</source>
        <translation>hándicap {pins}</translation>
    </message>
    <message>
        <source>absent score {pins}</source>
        <translation>puntuación de ausente {pins}</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>a place without a score</comment>
        <translation>en blanco</translation>
    </message>
    <message>
        <source>a vacancy</source>
        <translation>una vacante</translation>
    </message>
    <message>
        <source>{bowler} absent</source>
        <translation>{bowler} ausente</translation>
    </message>
    <message>
        <source>{pins} by {bowler} as a substitute</source>
        <translation>{pins} de {bowler} como suplente</translation>
    </message>
    <message>
        <source>{pins} by {bowler}</source>
        <translation>{pins} de {bowler}</translation>
    </message>
    <message>
        <source>{bowler} no longer has an average.</source>
        <translation>{bowler} ya no tiene promedio.</translation>
    </message>
    <message>
        <source>The average of {bowler} goes from {was} to {now}.</source>
        <translation>El promedio de {bowler} pasa de {was} a {now}.</translation>
    </message>
    <message numerus="yes">
        <source>{bowler} has another average or handicap in week {weeks}.</source>
        <comment>{bowler} has another average or handicap in weeks {weeks}.</comment>
        <translation>
            <numerusform>{bowler} tiene otro promedio o hándicap en la semana {weeks}.</numerusform>
            <numerusform>{bowler} tiene otro promedio o hándicap en las semanas {weeks}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Week {week}, {match}: the result is gone.</source>
        <translation>Semana {week}, {match}: ya no hay resultado.</translation>
    </message>
    <message>
        <source>Week {week}, {match}: the points go from {was} to {now}.</source>
        <translation>Semana {week}, {match}: los puntos pasan de {was} a {now}.</translation>
    </message>
    <message>
        <source>The entering average of {bowler} goes from {was} to {now}.</source>
        <translation>El promedio inicial de {bowler} pasa de {was} a {now}.</translation>
    </message>
    <message>
        <source>Week {week}: {match} is no longer scheduled.</source>
        <translation>Semana {week}: {match} ya no está en el calendario.</translation>
    </message>
    <message>
        <source>Week {week}, {name}: the adjustment &quot;{reason}&quot; is corrected.</source>
        <translation>Semana {week}, {name}: se corrige el ajuste «{reason}».</translation>
    </message>
    <message>
        <source>Week {week}, {name}: the adjustment &quot;{reason}&quot; counts as well as &quot;{other}&quot;.</source>
        <translation>Semana {week}, {name}: el ajuste «{reason}» cuenta además de «{other}».</translation>
    </message>
    <message numerus="yes">
        <source>{n} adjustment is added.</source>
        <comment>{n:,} adjustments are added.</comment>
        <translation>
            <numerusform>Se añade {n} ajuste.</numerusform>
            <numerusform>Se añaden {n} ajustes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Week {week}: the games of {team} on {date} count as bowled on {day}, the day of their match.</source>
        <translation>Semana {week}: las partidas de {team} del {date} cuentan como jugadas el {day}, el día de su encuentro.</translation>
    </message>
    <message>
        <source>* Set by the secretary as an override, or worked out from one.</source>
        <translation>* Fijado a mano por la secretaría, o calculado a partir de un valor manual.</translation>
    </message>
    <message>
        <source>Before week 1</source>
        <translation>Antes de la semana 1</translation>
    </message>
    <message>
        <source>Week {week} of {weeks}</source>
        <translation>Semana {week} de {weeks}</translation>
    </message>
    <message>
        <source>Bye</source>
        <comment>no opponent</comment>
        <translation>Sin rival</translation>
    </message>
    <message>
        <source>Lanes {lanes}</source>
        <translation>Pistas {lanes}</translation>
    </message>
    <message>
        <source>Recap</source>
        <translation>Acta</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Bolos</translation>
    </message>
    <message>
        <source>With handicap</source>
        <translation>Con hándicap</translation>
    </message>
    <message>
        <source>Lane {lane}</source>
        <translation>Pista {lane}</translation>
    </message>
    <message>
        <source>Vacant</source>
        <comment>an empty place in a line-up</comment>
        <translation>Vacante</translation>
    </message>
    <message>
        <source>A game is earned with {pins} pins, without handicap.</source>
        <translation>Una partida se gana con {pins} bolos, sin hándicap.</translation>
    </message>
    <message>
        <source>Also on the roster: {bowlers}.</source>
        <translation>También en la plantilla: {bowlers}.</translation>
    </message>
    <message>
        <source>The absent score of {bowler} is {pins}.</source>
        <translation>La puntuación de ausente de {bowler} es {pins}.</translation>
    </message>
    <message>
        <source>{bowler} ({figures})</source>
        <translation>{bowler} ({figures})</translation>
    </message>
    <message>
        <source>Next week on lane {lane}</source>
        <translation>Próxima semana en la pista {lane}</translation>
    </message>
    <message>
        <source>Substitutes</source>
        <translation>Suplentes</translation>
    </message>
    <message>
        <source>A score such as a150 is an absent score, and is in no average.</source>
        <translation>Una puntuación como a150 es de ausente y no entra en ningún promedio.</translation>
    </message>
    <message>
        <source>Rosters</source>
        <translation>Plantillas</translation>
    </message>
    <message>
        <source>High game</source>
        <translation>Mejor partida</translation>
    </message>
    <message>
        <source>High series</source>
        <translation>Mejor serie</translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation>Suplente</translation>
    </message>
    <message>
        <source>Final averages</source>
        <translation>Promedios finales</translation>
    </message>
    <message>
        <source>Nobody has bowled yet.</source>
        <translation>Nadie ha jugado todavía.</translation>
    </message>
    <message numerus="yes">
        <source>† Under {n} game, so no entering average for next season.</source>
        <comment>† Under {n:,} games, so no entering average for next season.</comment>
        <translation>
            <numerusform>† Menos de {n} partida: sin promedio inicial para la próxima temporada.</numerusform>
            <numerusform>† Menos de {n} partidas: sin promedio inicial para la próxima temporada.</numerusform>
        </translation>
    </message>
    <message>
        <source>Last week</source>
        <translation>Última semana</translation>
    </message>
    <message>
        <source>To raise average</source>
        <comment>the series that would raise it by a pin</comment>
        <translation>Para subir</translation>
    </message>
    <message>
        <source>a</source>
        <comment>the letter before an absent score</comment>
        <translation>a</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Team standings: the year</source>
        <translation>Clasificación por equipos: el año</translation>
    </message>
    <message>
        <source>Team standings</source>
        <translation>Clasificación por equipos</translation>
    </message>
    <message>
        <source>Team standings: part {part}</source>
        <translation>Clasificación por equipos: fase {part}</translation>
    </message>
    <message>
        <source>Weeks {first} to {last}</source>
        <translation>Semanas {first} a {last}</translation>
    </message>
    <message>
        <source>Place</source>
        <comment>in the standings</comment>
        <translation>Pos.</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>points</comment>
        <translation>Ganados</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>points</comment>
        <translation>Perdidos</translation>
    </message>
    <message>
        <source>Unearned</source>
        <comment>points</comment>
        <translation>No logrados</translation>
    </message>
    <message>
        <source>Percent won</source>
        <translation>% ganado</translation>
    </message>
    <message>
        <source>The league has no teams yet.</source>
        <translation>La liga aún no tiene equipos.</translation>
    </message>
    <message>
        <source>† Tied for first, until the roll-off.</source>
        <translation>† Empate en el primer puesto, hasta el desempate.</translation>
    </message>
    <message>
        <source>Points won include opening totals. Points lost, averages and highs do not.</source>
        <translation>Los puntos ganados incluyen los totales iniciales. Los perdidos, los promedios y las mejores marcas, no.</translation>
    </message>
    <message>
        <source>Last week&apos;s matches</source>
        <translation>Encuentros de la última semana</translation>
    </message>
    <message>
        <source>† Scores are missing.</source>
        <translation>† Faltan puntuaciones.</translation>
    </message>
    <message>
        <source>F</source>
        <comment>a game that a team forfeited</comment>
        <translation>NP</translation>
    </message>
    <message>
        <source>Next week&apos;s lanes</source>
        <translation>Pistas de la próxima semana</translation>
    </message>
    <message>
        <source>Week {week}</source>
        <translation>Semana {week}</translation>
    </message>
    <message>
        <source>Position round</source>
        <translation>Ronda de posiciones</translation>
    </message>
    <message>
        <source>the default average of {average}</source>
        <translation>el promedio predeterminado de {average}</translation>
    </message>
    <message>
        <source>{games} and an average of {average}</source>
        <translation>{games} y un promedio de {average}</translation>
    </message>
    <message>
        <source>{games} and a typed average of {average}</source>
        <translation>{games} y un promedio manual de {average}</translation>
    </message>
    <message>
        <source>an average of {average}</source>
        <translation>un promedio de {average}</translation>
    </message>
    <message>
        <source>a typed average of {average}</source>
        <translation>un promedio manual de {average}</translation>
    </message>
    <message numerus="yes">
        <source>{n} more</source>
        <comment>{n:,} more</comment>
        <translation>
            <numerusform>{n} más</numerusform>
            <numerusform>{n} más</numerusform>
        </translation>
    </message>
    <message>
        <source>One way: {balls}.</source>
        <translation>Una forma: {balls}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} game</source>
        <comment>{n} games</comment>
        <translation>
            <numerusform>{n} partida</numerusform>
            <numerusform>{n} partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} ten-pin game</source>
        <comment>{n} ten-pin games</comment>
        <translation>
            <numerusform>{n} partida de diez bolos</numerusform>
            <numerusform>{n} partidas de diez bolos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} no-tap game</source>
        <comment>{n} no-tap games</comment>
        <translation>
            <numerusform>{n} partida no-tap</numerusform>
            <numerusform>{n} partidas no-tap</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} current-frame game</source>
        <comment>{n} current-frame games</comment>
        <translation>
            <numerusform>{n} partida current-frame</numerusform>
            <numerusform>{n} partidas current-frame</numerusform>
        </translation>
    </message>
    <message>
        <source>{bowler} can&apos;t reach {goal}.</source>
        <translation>{bowler} no puede llegar a {goal}.</translation>
    </message>
    <message>
        <source>{bowler} can&apos;t reach a personal best of {goal}.</source>
        <translation>{bowler} no puede llegar a un récord personal de {goal}.</translation>
    </message>
    <message>
        <source>{bowler} can&apos;t catch {rival}.</source>
        <translation>{bowler} no puede alcanzar a {rival}.</translation>
    </message>
    <message>
        <source>{bowler} has made {goal}.</source>
        <translation>{bowler} ha llegado a {goal}.</translation>
    </message>
    <message>
        <source>{bowler} has a new personal best.</source>
        <translation>{bowler} tiene un nuevo récord personal.</translation>
    </message>
    <message>
        <source>{bowler} has beaten {rival}.</source>
        <translation>{bowler} ha vencido a {rival}.</translation>
    </message>
    <message>
        <source>{bowler} has tied {rival}.</source>
        <translation>{bowler} ha empatado con {rival}.</translation>
    </message>
    <message>
        <source>{bowler} has shut out {rival}.</source>
        <translation>{bowler} ha dejado sin opciones a {rival}.</translation>
    </message>
    <message>
        <source>{bowler} may already have enough to beat {rival}.</source>
        <translation>Puede que a {bowler} ya le baste para vencer a {rival}.</translation>
    </message>
    <message>
        <source>{bowler} is a long shot: it will take a game of about {goal} to beat {rival}.</source>
        <translation>{bowler} lo tiene difícil: necesitará una partida de unos {goal} para vencer a {rival}.</translation>
    </message>
    <message>
        <source>{bowler} can still make {goal}, but needs help from {rival}.</source>
        <translation>{bowler} aún puede hacer {goal}, pero necesita que falle {rival}.</translation>
    </message>
    <message>
        <source>{bowler} is in with {goal}, and {rival} needs {more} to pass.</source>
        <translation>{bowler} ha terminado con {goal}, y {rival} necesita {more} para superarlo.</translation>
    </message>
    <message>
        <source>{bowler} is in with {goal}, and {rival} can only tie.</source>
        <translation>{bowler} ha terminado con {goal}, y {rival} solo puede empatar.</translation>
    </message>
    <message>
        <source>{bowler} is going for {goal}.</source>
        <translation>{bowler} busca llegar a {goal}.</translation>
    </message>
    <message>
        <source>{bowler} needs {more} for {goal}.</source>
        <translation>{bowler} necesita {more} para llegar a {goal}.</translation>
    </message>
    <message>
        <source>{bowler} needs {goal} for a personal best.</source>
        <translation>{bowler} necesita {goal} para un récord personal.</translation>
    </message>
    <message>
        <source>{bowler} needs {more} for a personal best of {goal}.</source>
        <translation>{bowler} necesita {more} para un récord personal de {goal}.</translation>
    </message>
    <message>
        <source>{bowler} needs {more} to beat {rival}.</source>
        <translation>{bowler} necesita {more} para vencer a {rival}.</translation>
    </message>
    <message>
        <source>{bowler} needs {more} to tie {rival}.</source>
        <translation>{bowler} necesita {more} para empatar con {rival}.</translation>
    </message>
    <message>
        <source>{bowler} needs {more} to shut out {rival}.</source>
        <translation>{bowler} necesita {more} para dejar sin opciones a {rival}.</translation>
    </message>
    <message>
        <source>{bowler} will need about {goal} to beat {rival}.</source>
        <translation>{bowler} necesitará unos {goal} para vencer a {rival}.</translation>
    </message>
    <message>
        <source>{bowler} is going for {goal}, about {pace} a frame.</source>
        <translation>{bowler} busca llegar a {goal}, unos {pace} por cuadro.</translation>
    </message>
    <message>
        <source>{bowler} needs {more} for {goal}, about {pace} a frame.</source>
        <translation>{bowler} necesita {more} para llegar a {goal}, unos {pace} por cuadro.</translation>
    </message>
    <message>
        <source>{bowler} needs {goal} for a personal best, about {pace} a frame.</source>
        <translation>{bowler} necesita {goal} para un récord personal, unos {pace} por cuadro.</translation>
    </message>
    <message>
        <source>{bowler} needs {more} for a personal best of {goal}, about {pace} a frame.</source>
        <translation>{bowler} necesita {more} para un récord personal de {goal}, unos {pace} por cuadro.</translation>
    </message>
    <message>
        <source>{bowler} needs {more} to beat {rival}, about {pace} a frame.</source>
        <translation>{bowler} necesita {more} para vencer a {rival}, unos {pace} por cuadro.</translation>
    </message>
    <message>
        <source>{bowler} needs {more} to tie {rival}, about {pace} a frame.</source>
        <translation>{bowler} necesita {more} para empatar con {rival}, unos {pace} por cuadro.</translation>
    </message>
    <message>
        <source>{bowler} needs {more} to shut out {rival}, about {pace} a frame.</source>
        <translation>{bowler} necesita {more} para dejar sin opciones a {rival}, unos {pace} por cuadro.</translation>
    </message>
    <message>
        <source>{bowler} will need about {goal} to beat {rival}, or {pace} a frame from here.</source>
        <translation>{bowler} necesitará unos {goal} para vencer a {rival}, o {pace} por cuadro desde ahora.</translation>
    </message>
    <message>
        <source>{bowler} needs {more} for {goal}: {balls}.</source>
        <translation>{bowler} necesita {more} para llegar a {goal}: {balls}.</translation>
    </message>
    <message>
        <source>{bowler} needs {more} for a personal best of {goal}: {balls}.</source>
        <translation>{bowler} necesita {more} para un récord personal de {goal}: {balls}.</translation>
    </message>
    <message>
        <source>{bowler} needs {more}: {balls} beats {rival}.</source>
        <translation>{bowler} necesita {more}: con {balls} vence a {rival}.</translation>
    </message>
    <message>
        <source>{bowler} needs {more}: {balls} ties {rival}.</source>
        <translation>{bowler} necesita {more}: con {balls} empata con {rival}.</translation>
    </message>
    <message>
        <source>{bowler} needs {more}: {balls} shuts out {rival}.</source>
        <translation>{bowler} necesita {more}: con {balls} deja sin opciones a {rival}.</translation>
    </message>
    <message>
        <source>{bowler} will need about {goal} to beat {rival}: {balls}.</source>
        <translation>{bowler} necesitará unos {goal} para vencer a {rival}: {balls}.</translation>
    </message>
    <message>
        <source>a strike</source>
        <translation>un strike</translation>
    </message>
    <message>
        <source>two strikes</source>
        <translation>dos strikes</translation>
    </message>
    <message>
        <source>three strikes</source>
        <translation>tres strikes</translation>
    </message>
    <message>
        <source>a double</source>
        <translation>un doble</translation>
    </message>
    <message>
        <source>a turkey</source>
        <translation>un triple</translation>
    </message>
    <message>
        <source>a spare</source>
        <translation>un spare</translation>
    </message>
    <message>
        <source>a six-spare</source>
        <translation>un 6 y spare</translation>
    </message>
    <message>
        <source>a seven-spare</source>
        <translation>un 7 y spare</translation>
    </message>
    <message>
        <source>an eight-spare</source>
        <translation>un 8 y spare</translation>
    </message>
    <message>
        <source>a nine-spare</source>
        <translation>un 9 y spare</translation>
    </message>
    <message>
        <source>spares the rest of the way</source>
        <translation>spares hasta el final</translation>
    </message>
    <message>
        <source>six-spares the rest of the way</source>
        <translation>6 y spare hasta el final</translation>
    </message>
    <message>
        <source>seven-spares the rest of the way</source>
        <translation>7 y spare hasta el final</translation>
    </message>
    <message>
        <source>eight-spares the rest of the way</source>
        <translation>8 y spare hasta el final</translation>
    </message>
    <message>
        <source>nine-spares the rest of the way</source>
        <translation>9 y spare hasta el final</translation>
    </message>
    <message>
        <source>strikes the rest of the way</source>
        <translation>strikes hasta el final</translation>
    </message>
    <message numerus="yes">
        <source>{n} strike in a row</source>
        <comment>{n} strikes in a row</comment>
        <translation>
            <numerusform>{n} strike seguido</numerusform>
            <numerusform>{n} strikes seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>{first}, then {last}</source>
        <translation>{first} y luego {last}</translation>
    </message>
    <message>
        <source>a count of {pins}</source>
        <translation>un tiro de {pins}</translation>
    </message>
    <message>
        <source>{balls} in the tenth alone</source>
        <translation>{balls} solo en el décimo</translation>
    </message>
    <message>
        <source>{balls} in the tenth</source>
        <translation>{balls} en el décimo</translation>
    </message>
    <message>
        <source>{balls} in frame {frame}</source>
        <translation>{balls} en el cuadro {frame}</translation>
    </message>
    <message>
        <source>{balls} in the ninth</source>
        <translation>{balls} en el noveno</translation>
    </message>
    <message>
        <source>{balls} and {next}</source>
        <translation>{balls} y {next}</translation>
    </message>
    <message>
        <source>the spare</source>
        <translation>el spare</translation>
    </message>
    <message numerus="yes">
        <source>{pins} of the {n} pin left</source>
        <comment>{pins} of the {n} pins left</comment>
        <translation>
            <numerusform>{pins} de {n} bolo en pie</numerusform>
            <numerusform>{pins} de {n} bolos en pie</numerusform>
        </translation>
    </message>
    <message>
        <source>{pins} on the first ball</source>
        <translation>{pins} en el primer tiro</translation>
    </message>
    <message>
        <source>{pins} on the next ball</source>
        <translation>{pins} en el siguiente tiro</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>{path} is the book itself, or one of its backups.</source>
        <translation>{path} es el propio libro o una de sus copias de seguridad.</translation>
    </message>
    <message>
        <source>{path} is damaged, or is not a bowlingqt book ({cause}).</source>
        <translation>{path} está dañado o no es un libro de bowlingqt ({cause}).</translation>
    </message>
    <message>
        <source>{path} is gone, but there are backups of it. Open the window to restore one.</source>
        <translation>{path} ha desaparecido, pero hay copias de seguridad. Abre la ventana para restaurar una.</translation>
    </message>
    <message>
        <source>{path} is from a newer release of bowlingqt, and is left untouched. Upgrade to open it.</source>
        <translation>{path} es de una versión más reciente de bowlingqt y no se ha tocado. Actualiza el programa para abrirlo.</translation>
    </message>
    <message>
        <source>{path} could not be brought up to this release, and is left as it was ({cause}).</source>
        <translation>No se pudo actualizar {path} a esta versión, y queda como estaba ({cause}).</translation>
    </message>
    <message>
        <source>Another program has locked the book.</source>
        <translation>Otro programa ha bloqueado el libro.</translation>
    </message>
    <message>
        <source>The disk that holds {folder} is full.</source>
        <translation>El disco que contiene {folder} está lleno.</translation>
    </message>
    <message>
        <source>The disk that holds {folder} is full or failing.</source>
        <translation>El disco que contiene {folder} está lleno o falla.</translation>
    </message>
    <message>
        <source>The book in {folder} is read-only.</source>
        <translation>El libro de {folder} es de solo lectura.</translation>
    </message>
    <message>
        <source>{folder} is read-only or out of reach.</source>
        <translation>{folder} es de solo lectura o no está accesible.</translation>
    </message>
    <message>
        <source>{path} can&apos;t be used: {reason}.</source>
        <translation>No se puede usar {path}: {reason}.</translation>
    </message>
    <message>
        <source>its tables can&apos;t be read</source>
        <translation>sus tablas no se pueden leer</translation>
    </message>
    <message>
        <source>The league is no longer in the book.</source>
        <translation>La liga ya no está en el libro.</translation>
    </message>
    <message>
        <source>Row {id} of the table {table} can&apos;t be read: {league} goes without it.</source>
        <translation>No se puede leer la fila {id} de la tabla {table}: {league} sigue sin ella.</translation>
    </message>
    <message>
        <source>The settings of {league} can&apos;t be read, and the usual ones stand in for them.</source>
        <translation>No se puede leer la configuración de {league}; se usa la habitual.</translation>
    </message>
    <message>
        <source>rows of {table} would lose what they belong to</source>
        <translation>algunas filas de {table} perderían aquello a lo que pertenecen</translation>
    </message>
    <message>
        <source>The chosen games are in that night already.</source>
        <translation>Las partidas elegidas ya están en esa jornada.</translation>
    </message>
    <message>
        <source>A game that is on the sheet can&apos;t be moved. Go on to the next game first, or change the sheet&apos;s date under Night details.</source>
        <translation>No se puede mover una partida que está en la hoja. Pasa antes a la siguiente, o cambia la fecha de la hoja en Detalles de la jornada.</translation>
    </message>
    <message>
        <source>A night can&apos;t be merged with itself.</source>
        <translation>Una jornada no se puede unir consigo misma.</translation>
    </message>
    <message>
        <source>A league&apos;s match keeps its games. Change its scores or its day in the League tab.</source>
        <translation>Un encuentro de liga conserva sus partidas. Cambia sus puntuaciones o su día en la pestaña Liga.</translation>
    </message>
    <message>
        <source>Those games are gone, or can&apos;t be read.</source>
        <translation>Esas partidas ya no existen o no se pueden leer.</translation>
    </message>
    <message>
        <source>These nights have more than {most:,} games in all.</source>
        <translation>Estas jornadas suman más de {most} partidas.</translation>
    </message>
    <message>
        <source>Game {number} of {bowler} ({date}, id {id}) can&apos;t be read, and is left as it is.</source>
        <translation>La partida {number} de {bowler} ({date}, id {id}) no se puede leer y queda como está.</translation>
    </message>
    <message>
        <source>an unnamed bowler</source>
        <translation>un jugador sin nombre</translation>
    </message>
    <message>
        <source>no date</source>
        <translation>sin fecha</translation>
    </message>
    <message>
        <source>it holds something else</source>
        <translation>contiene otra cosa</translation>
    </message>
    <message>
        <source>its tables are not those of its format</source>
        <translation>sus tablas no son las de su formato</translation>
    </message>
    <message>
        <source>a game has lost its night</source>
        <translation>una partida ha perdido su jornada</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Permiso denegado</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>Operación no permitida</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>No existe el archivo o la carpeta</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Es una carpeta</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>No es una carpeta</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>El archivo ya existe</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Nombre de archivo demasiado largo</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>Archivo demasiado grande</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>No queda espacio en el dispositivo</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>Cuota de disco superada</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Sistema de archivos de solo lectura</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Error de entrada/salida</translation>
    </message>
    <message>
        <source>Invalid argument</source>
        <translation>Argumento no válido</translation>
    </message>
    <message>
        <source>file is not a database</source>
        <translation>el archivo no es una base de datos</translation>
    </message>
    <message>
        <source>database disk image is malformed</source>
        <translation>la base de datos está dañada</translation>
    </message>
    <message>
        <source>Nothing was restored. {reason}</source>
        <translation>No se restauró nada. {reason}</translation>
    </message>
    <message>
        <source>Restored. The book as it was is among the backups</source>
        <translation>Restaurado. El libro anterior está entre las copias de seguridad</translation>
    </message>
    <message>
        <source>No backup was made. {reason}</source>
        <translation>No se hizo la copia de seguridad. {reason}</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Restore backup</source>
        <translation>Restaurar copia</translation>
    </message>
    <message>
        <source>Books (*.sqlite)</source>
        <translation>Libros (*.sqlite)</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Copia de seguridad</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Guardar una copia</translation>
    </message>
    <message>
        <source>Games (*.json)</source>
        <translation>Partidas (*.json)</translation>
    </message>
    <message numerus="yes">
        <source>Not saved: {n} game. {reason}

A copy saved elsewhere can be imported later.</source>
        <comment>Not saved: {n:,} games. {reason}

A copy saved elsewhere can be imported later.</comment>
        <translation>
            <numerusform>Sin guardar: {n} partida. {reason}

Una copia guardada en otro lugar se puede importar después.</numerusform>
            <numerusform>Sin guardar: {n} partidas. {reason}

Una copia guardada en otro lugar se puede importar después.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Guardar una copia…</translation>
    </message>
    <message>
        <source>Close without saving</source>
        <translation>Cerrar sin guardar</translation>
    </message>
    <message>
        <source>Backed up to {path}</source>
        <translation>Copia de seguridad guardada en {path}</translation>
    </message>
    <message>
        <source>Nothing was changed. {reason}</source>
        <translation>No se cambió nada. {reason}</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>The open sheet could not be read, and is put together from its games. Check whose turn it is.</source>
        <translation>No se pudo leer la hoja abierta, y se ha reconstruido con sus partidas. Comprueba a quién le toca.</translation>
    </message>
    <message>
        <source>The book was out of reach at the start, so this sheet replaces its last.</source>
        <translation>El libro no estaba accesible al iniciar, así que esta hoja sustituye a la última que tenía.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message numerus="yes">
        <source>Exported {n} game to {path}</source>
        <comment>Exported {n:,} games to {path}</comment>
        <translation>
            <numerusform>{n} partida exportada a {path}</numerusform>
            <numerusform>{n} partidas exportadas a {path}</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported. {reason}</source>
        <translation>No se exportó nada. {reason}</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message numerus="yes">
        <source>{n} problem</source>
        <comment>{n:,} problems</comment>
        <translation>
            <numerusform>{n} problema</numerusform>
            <numerusform>{n} problemas</numerusform>
        </translation>
    </message>
    <message>
        <source>no problems</source>
        <translation>sin problemas</translation>
    </message>
    <message>
        <source>Reading {name}…</source>
        <translation>Leyendo {name}…</translation>
    </message>
    <message>
        <source>A report of more than {most:,} games can only be saved to a file.</source>
        <translation>Un informe de más de {most} partidas solo se puede guardar en un archivo.</translation>
    </message>
    <message>
        <source>Copied the report of the whole file</source>
        <translation>Se copió el informe de todo el archivo</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Guardar el informe</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Texto (*.txt)</translation>
    </message>
    <message>
        <source>Saving… {n}%</source>
        <translation>Guardando… {n}%</translation>
    </message>
    <message>
        <source>Open games, a spreadsheet, another app&apos;s backup or photos</source>
        <translation>Abrir partidas, una hoja de cálculo, la copia de otra aplicación o fotos</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message numerus="yes">
        <source>Imported {n} game from {name}. The File menu can take them back.</source>
        <comment>Imported {n:,} games from {name}. The File menu can take them back.</comment>
        <translation>
            <numerusform>{n} partida importada de {name}. Se puede revertir desde el menú Archivo.</numerusform>
            <numerusform>{n} partidas importadas de {name}. Se puede revertir desde el menú Archivo.</numerusform>
        </translation>
    </message>
    <message>
        <source>No game was new or changed.</source>
        <translation>No había partidas nuevas ni cambiadas.</translation>
    </message>
    <message numerus="yes">
        <source>Took back {n} game of {name}.</source>
        <comment>Took back {n:,} games of {name}.</comment>
        <translation>
            <numerusform>Se retiró {n} partida de {name}.</numerusform>
            <numerusform>Se retiraron {n} partidas de {name}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Taking back {name}…</source>
        <translation>Revirtiendo {name}…</translation>
    </message>
    <message>
        <source>Differences ({n:,})</source>
        <translation>Diferencias ({n})</translation>
    </message>
    <message>
        <source>Games ({n:,})</source>
        <translation>Partidas ({n})</translation>
    </message>
    <message>
        <source>Problems ({n:,})</source>
        <translation>Problemas ({n})</translation>
    </message>
    <message>
        <source>Passed over ({n:,})</source>
        <translation>Omitidas ({n})</translation>
    </message>
    <message numerus="yes">
        <source>Columns ({n} used)</source>
        <comment>Columns ({n:,} used)</comment>
        <translation>
            <numerusform>Columnas ({n} usada)</numerusform>
            <numerusform>Columnas ({n} usadas)</numerusform>
        </translation>
    </message>
    <message>
        <source>All with games</source>
        <translation>Todas las que tienen partidas</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was imported</source>
        <translation>Cancelado. No se importó nada</translation>
    </message>
    <message>
        <source>Nothing was imported. {reason}</source>
        <translation>No se importó nada. {reason}</translation>
    </message>
    <message>
        <source>That game is on this sheet. Click a box to correct it</source>
        <translation>Esa partida está en esta hoja. Haz clic en una casilla para corregirla</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>Elimi&amp;nar</translation>
    </message>
    <message>
        <source>No games here. A game comes to History with its first ball</source>
        <translation>Aquí no hay partidas. Una partida llega al Historial con su primer tiro</translation>
    </message>
    <message>
        <source>No games match</source>
        <translation>Ninguna partida coincide</translation>
    </message>
    <message numerus="yes">
        <source>Series {total} of {n} game</source>
        <comment>Series {total} of {n:,} games</comment>
        <translation>
            <numerusform>Serie de {total} en {n} partida</numerusform>
            <numerusform>Serie de {total} en {n} partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored {n} game</source>
        <comment>Restored {n:,} games</comment>
        <translation>
            <numerusform>{n} partida restaurada</numerusform>
            <numerusform>{n} partidas restauradas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted {n} game. To restore, tick Deleted games</source>
        <comment>Deleted {n:,} games. To restore, tick Deleted games</comment>
        <translation>
            <numerusform>{n} partida eliminada. Para restaurar, marca Eliminadas</numerusform>
            <numerusform>{n} partidas eliminadas. Para restaurar, marca Eliminadas</numerusform>
        </translation>
    </message>
    <message>
        <source>A night of more than {most:,} games is printed a game at a time.</source>
        <translation>Una jornada de más de {most} partidas se imprime partida a partida.</translation>
    </message>
    <message numerus="yes">
        <source>Move {n} game.</source>
        <comment>Move {n:,} games.</comment>
        <translation>
            <numerusform>Mover {n} partida.</numerusform>
            <numerusform>Mover {n} partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A team&apos;s game stays together, so {n} more goes along.</source>
        <comment>A team&apos;s game stays together, so {n:,} more go along.</comment>
        <translation>
            <numerusform>La partida de un equipo no se separa, así que se mueve {n} más.</numerusform>
            <numerusform>La partida de un equipo no se separa, así que se mueven {n} más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved {n} game to {to}</source>
        <comment>Moved {n:,} games to {to}</comment>
        <translation>
            <numerusform>{n} partida movida a {to}</numerusform>
            <numerusform>{n} partidas movidas a {to}</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no other night to merge this one with</source>
        <translation>No hay otra jornada con la que unir esta</translation>
    </message>
    <message>
        <source>Merge all of {night}.</source>
        <translation>Unir toda la jornada {night}.</translation>
    </message>
    <message>
        <source>Both become {night}, with the earlier night&apos;s games first. This can&apos;t be undone.</source>
        <translation>Ambas pasan a ser {night}, con las partidas de la más antigua primero. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Merged into {night}</source>
        <translation>Unida a {night}</translation>
    </message>
    <message>
        <source>The sheet becomes game {number}.</source>
        <translation>La hoja pasa a ser la partida {number}.</translation>
    </message>
    <message>
        <source>Tea&amp;m and roster…</source>
        <translation>Equip&amp;o y plantilla…</translation>
    </message>
    <message>
        <source>Paste &amp;rosters…</source>
        <translation>Pe&amp;gar plantillas…</translation>
    </message>
    <message>
        <source>S&amp;ubstitutes…</source>
        <translation>S&amp;uplentes…</translation>
    </message>
    <message>
        <source>Re&amp;name or merge…</source>
        <translation>Renom&amp;brar o unir…</translation>
    </message>
    <message>
        <source>Ne&amp;w team…</source>
        <translation>Nuevo e&amp;quipo…</translation>
    </message>
    <message>
        <source>Ta&amp;ke the team out</source>
        <translation>&amp;Retirar el equipo</translation>
    </message>
    <message>
        <source>a roster</source>
        <translation>una plantilla</translation>
    </message>
    <message>
        <source>the substitutes</source>
        <translation>los suplentes</translation>
    </message>
    <message>
        <source>taking a team out</source>
        <translation>retirar un equipo</translation>
    </message>
    <message>
        <source>{team} keeps its results, and its opponents to come have the bye</source>
        <translation>{team} conserva sus resultados, y sus próximos rivales quedan sin rival</translation>
    </message>
    <message>
        <source>{team} has left the league. Undo brings it back</source>
        <translation>{team} ha salido de la liga. Deshacer lo recupera</translation>
    </message>
    <message>
        <source>There is no bowler in the text.</source>
        <translation>No hay ningún jugador en el texto.</translation>
    </message>
    <message>
        <source>{old} is {new} in every game and league</source>
        <translation>{old} es ahora {new} en todas las partidas y ligas</translation>
    </message>
    <message numerus="yes">
        <source>{n} score</source>
        <comment>{n:,} scores</comment>
        <translation>
            <numerusform>{n} puntuación</numerusform>
            <numerusform>{n} puntuaciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} average</source>
        <comment>{n:,} averages</comment>
        <translation>
            <numerusform>{n} promedio</numerusform>
            <numerusform>{n} promedios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} result</source>
        <comment>{n:,} results</comment>
        <translation>
            <numerusform>{n} resultado</numerusform>
            <numerusform>{n} resultados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} place</source>
        <comment>{n:,} places</comment>
        <translation>
            <numerusform>{n} puesto</numerusform>
            <numerusform>{n} puestos</numerusform>
        </translation>
    </message>
    <message>
        <source>The correction changed {counts}.</source>
        <translation>La corrección cambió {counts}.</translation>
    </message>
    <message>
        <source>Press Enter on a team to name it and its bowlers, or paste the rosters.</source>
        <translation>Pulsa Intro sobre un equipo para poner su nombre y sus jugadores, o pega las plantillas.</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>Pun&amp;tuaciones</translation>
    </message>
    <message>
        <source>S&amp;tandings</source>
        <translation>Cla&amp;sificación</translation>
    </message>
    <message>
        <source>B&amp;owlers</source>
        <translation>Juga&amp;dores</translation>
    </message>
    <message>
        <source>S&amp;chedule</source>
        <translation>Cale&amp;ndario</translation>
    </message>
    <message>
        <source>Week before</source>
        <translation>Semana anterior</translation>
    </message>
    <message>
        <source>Week after</source>
        <translation>Semana siguiente</translation>
    </message>
    <message>
        <source>Undid {step}.</source>
        <translation>Se deshizo: {step}.</translation>
    </message>
    <message>
        <source>Redid {step}.</source>
        <translation>Se rehízo: {step}.</translation>
    </message>
    <message>
        <source>League settings</source>
        <translation>Configuración de la liga</translation>
    </message>
    <message>
        <source>the settings</source>
        <translation>la configuración</translation>
    </message>
    <message>
        <source>Tables and leagues (*.csv *.tsv *.xlsx *.xls *.ods *.json *.txt);;All files (*)</source>
        <translation>Tablas y ligas (*.csv *.tsv *.xlsx *.xls *.ods *.json *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Import into a league</source>
        <translation>Importar a una liga</translation>
    </message>
    <message>
        <source>the pasted rosters</source>
        <translation>las plantillas pegadas</translation>
    </message>
    <message>
        <source>Nothing can be imported.</source>
        <translation>No se puede importar nada.</translation>
    </message>
    <message>
        <source>The league has changed meanwhile. Import the file again.</source>
        <translation>La liga ha cambiado entretanto. Vuelve a importar el archivo.</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Configuración…</translation>
    </message>
    <message>
        <source>&amp;Import scores, rosters or a schedule…</source>
        <translation>&amp;Importar puntuaciones, plantillas o un calendario…</translation>
    </message>
    <message>
        <source>&amp;Export the whole league…</source>
        <translation>Exportar &amp;toda la liga…</translation>
    </message>
    <message>
        <source>Ne&amp;xt season…</source>
        <translation>&amp;Próxima temporada…</translation>
    </message>
    <message>
        <source>&amp;Delete the league…</source>
        <translation>&amp;Eliminar la liga…</translation>
    </message>
    <message>
        <source>Export the whole league</source>
        <translation>Exportar toda la liga</translation>
    </message>
    <message>
        <source>Workbook or JSON (*.xlsx *.json)</source>
        <translation>Excel o JSON (*.xlsx *.json)</translation>
    </message>
    <message>
        <source>Delete {league}, with its teams, schedule and standings?

Its games stay in History and Statistics, and the book is backed up first.</source>
        <translation>¿Eliminar {league}, con sus equipos, calendario y clasificación?

Sus partidas siguen en Historial y Estadísticas, y antes se hace una copia de seguridad del libro.</translation>
    </message>
    <message>
        <source>Deleted {league}. File &gt; Restore a backup brings it back</source>
        <translation>Se eliminó {league}. Archivo &gt; Restaurar una copia de seguridad la recupera</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Liga</translation>
    </message>
    <message>
        <source>Absent from this game on	A</source>
        <translation>Ausente desde esta partida	A</translation>
    </message>
    <message>
        <source>Absent for this game only	Shift+A</source>
        <translation>Ausente solo en esta partida	Mayús+A</translation>
    </message>
    <message>
        <source>Vacant from this game on	V</source>
        <translation>Vacante desde esta partida	V</translation>
    </message>
    <message>
        <source>Another bowler</source>
        <translation>Otro jugador</translation>
    </message>
    <message>
        <source>Counts as a substitute</source>
        <translation>Cuenta como suplente</translation>
    </message>
    <message>
        <source>Override the average or handicap…</source>
        <translation>Fijar a mano el promedio o el hándicap…</translation>
    </message>
    <message>
        <source>Earlier in the line-up</source>
        <translation>Antes en la alineación</translation>
    </message>
    <message>
        <source>Later in the line-up</source>
        <translation>Después en la alineación</translation>
    </message>
    <message>
        <source>Forfeit…</source>
        <translation>Incomparecencia…</translation>
    </message>
    <message>
        <source>Postponed or bowled ahead…</source>
        <translation>Aplazado o adelantado…</translation>
    </message>
    <message>
        <source>Clear the match</source>
        <translation>Borrar el encuentro</translation>
    </message>
    <message>
        <source>Match before</source>
        <translation>Encuentro anterior</translation>
    </message>
    <message>
        <source>Match after</source>
        <translation>Encuentro siguiente</translation>
    </message>
    <message>
        <source>Order of typing</source>
        <translation>Orden de escritura</translation>
    </message>
    <message>
        <source>the override</source>
        <translation>el valor manual</translation>
    </message>
    <message>
        <source>the forfeit</source>
        <translation>la incomparecencia</translation>
    </message>
    <message>
        <source>the day bowled</source>
        <translation>el día de juego</translation>
    </message>
    <message>
        <source>the clearing of the match</source>
        <translation>borrar el encuentro</translation>
    </message>
    <message>
        <source>The match is cleared. Undo brings it back.</source>
        <translation>Se borró el encuentro. Deshacer lo recupera.</translation>
    </message>
    <message>
        <source>Nothing was changed. The match is no longer there.</source>
        <translation>No se cambió nada. El encuentro ya no existe.</translation>
    </message>
    <message>
        <source>New league</source>
        <translation>Nueva liga</translation>
    </message>
    <message>
        <source>From a &amp;file…</source>
        <translation>&amp;Desde un archivo…</translation>
    </message>
    <message>
        <source>Another secretary&apos;s export, or a spreadsheet of scores or rosters</source>
        <translation>Lo exportado por otra secretaría, o una hoja de cálculo con puntuaciones o plantillas</translation>
    </message>
    <message>
        <source>{league}, next season</source>
        <translation>{league}, próxima temporada</translation>
    </message>
    <message>
        <source>Next season</source>
        <translation>Próxima temporada</translation>
    </message>
    <message>
        <source>The teams and rosters carry over. A final average of {games} games or more is the entering average.</source>
        <translation>Se mantienen los equipos y las plantillas. Un promedio final de {games} partidas o más es el promedio inicial.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>{pins} for {bowler}</source>
        <translation>{pins} de {bowler}</translation>
    </message>
    <message>
        <source>the absence of {bowler}</source>
        <translation>la ausencia de {bowler}</translation>
    </message>
    <message>
        <source>the vacancy</source>
        <comment>what was undone</comment>
        <translation>la vacante</translation>
    </message>
    <message>
        <source>the place of {bowler}</source>
        <translation>el puesto de {bowler}</translation>
    </message>
    <message>
        <source>To fill a vacancy, type its bowler&apos;s name.</source>
        <translation>Para cubrir una vacante, escribe el nombre del jugador.</translation>
    </message>
    <message>
        <source>the clearing of a score</source>
        <translation>borrar una puntuación</translation>
    </message>
    <message>
        <source>the line-up&apos;s order</source>
        <translation>el orden de la alineación</translation>
    </message>
    <message>
        <source>Share the standings</source>
        <translation>Compartir la clasificación</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Página web (*.html)</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the tag of this translation&apos;s language, such as pt-BR</comment>
        <translation>es</translation>
    </message>
    <message>
        <source>Edit the &amp;week…</source>
        <translation>Edita&amp;r la semana…</translation>
    </message>
    <message>
        <source>Wee&amp;k off before it</source>
        <translation>Semana li&amp;bre antes</translation>
    </message>
    <message>
        <source>&amp;Remove the week off</source>
        <translation>&amp;Quitar semana libre</translation>
    </message>
    <message>
        <source>Pos&amp;ition round</source>
        <translation>R&amp;onda de posiciones</translation>
    </message>
    <message>
        <source>Pair a&amp;new</source>
        <translation>Emparejar de n&amp;uevo</translation>
    </message>
    <message>
        <source>New matches for every week after the last with scores</source>
        <translation>Encuentros nuevos para todas las semanas tras la última con puntuaciones</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>the schedule</source>
        <translation>el calendario</translation>
    </message>
    <message>
        <source>Week {week} has scores, whose date would move too. To correct a date, edit its week.</source>
        <translation>La semana {week} tiene puntuaciones, cuya fecha también cambiaría. Para corregir una fecha, edita su semana.</translation>
    </message>
    <message>
        <source>Paired anew from week {week}. Undo takes it back</source>
        <translation>Emparejado de nuevo desde la semana {week}. Deshacer lo revierte</translation>
    </message>
    <message>
        <source>Type a score, A for absent, V for vacant, or a name.</source>
        <translation>Escribe una puntuación, A para ausente, V para vacante, o un nombre.</translation>
    </message>
    <message>
        <source>All of this week&apos;s matches are typed.</source>
        <translation>Todos los encuentros de esta semana están anotados.</translation>
    </message>
    <message>
        <source>{pins} is above 300. A score under 100 ends with Enter.</source>
        <translation>{pins} pasa de 300. Una puntuación menor de 100 se termina con Intro.</translation>
    </message>
    <message>
        <source>New ad&amp;justment…</source>
        <translation>Nuev&amp;o ajuste…</translation>
    </message>
    <message>
        <source>Change &amp;it…</source>
        <translation>C&amp;ambiarlo…</translation>
    </message>
    <message>
        <source>&amp;Remove it</source>
        <translation>&amp;Quitarlo</translation>
    </message>
    <message>
        <source>Ope&amp;ning totals…</source>
        <translation>Totales ini&amp;ciales…</translation>
    </message>
    <message>
        <source>Roll-off&apos;s &amp;winner…</source>
        <translation>&amp;Ganador del desempate…</translation>
    </message>
    <message>
        <source>Standings after week {week} of {weeks}</source>
        <translation>Clasificación tras la semana {week} de {weeks}</translation>
    </message>
    <message>
        <source>Nothing has been bowled yet</source>
        <translation>Aún no se ha jugado nada</translation>
    </message>
    <message>
        <source>Adjust&amp;ments ({count})</source>
        <translation>Aj&amp;ustes ({count})</translation>
    </message>
    <message>
        <source>an adjustment</source>
        <translation>un ajuste</translation>
    </message>
    <message>
        <source>removing an adjustment</source>
        <translation>quitar un ajuste</translation>
    </message>
    <message>
        <source>The adjustment is removed. Undo brings it back</source>
        <translation>Se quitó el ajuste. Deshacer lo recupera</translation>
    </message>
    <message>
        <source>the opening totals</source>
        <translation>los totales iniciales</translation>
    </message>
    <message>
        <source>a roll-off</source>
        <translation>un desempate</translation>
    </message>
    <message>
        <source>The league&apos;s scores are not saved. {reason} You can go on typing; saving is tried again.</source>
        <translation>Las puntuaciones de la liga no se están guardando. {reason} Puedes seguir escribiendo; se volverá a intentar.</translation>
    </message>
    <message>
        <source>The scores typed last are not saved. {reason}</source>
        <translation>Las últimas puntuaciones escritas no están guardadas. {reason}</translation>
    </message>
    <message>
        <source>This week has no matches.</source>
        <translation>Esta semana no tiene encuentros.</translation>
    </message>
    <message>
        <source>Add teams and a schedule, or import them, from the League menu.</source>
        <translation>Añade equipos y un calendario, o impórtalos, desde el menú Liga.</translation>
    </message>
    <message>
        <source>The next score, or Enter, goes on to: {match}</source>
        <translation>La siguiente puntuación, o Intro, pasa a: {match}</translation>
    </message>
    <message>
        <source>How many games the teams&apos; series has ({keys})</source>
        <translation>Cuántas partidas tiene la serie de los equipos ({keys})</translation>
    </message>
    <message>
        <source>What the advice is for ({keys})</source>
        <translation>Objetivo de los consejos ({keys})</translation>
    </message>
    <message>
        <source>The team&apos;s win</source>
        <translation>La victoria del equipo</translation>
    </message>
    <message>
        <source>The high game</source>
        <translation>La mejor partida</translation>
    </message>
    <message>
        <source>The win</source>
        <translation>La victoria</translation>
    </message>
    <message>
        <source>A personal best</source>
        <translation>Un récord personal</translation>
    </message>
    <message>
        <source>A score</source>
        <translation>Una puntuación</translation>
    </message>
    <message>
        <source>Beating {rival}</source>
        <translation>Vencer a {rival}</translation>
    </message>
    <message>
        <source>&amp;Take it down</source>
        <translation>&amp;Quitar el marcador</translation>
    </message>
    <message>
        <source>The scoreboard&apos;s display has gone. It comes back when the display does</source>
        <translation>La pantalla del marcador se ha desconectado. Volverá cuando vuelva la pantalla</translation>
    </message>
    <message>
        <source>Esc closes</source>
        <translation>Esc cierra</translation>
    </message>
    <message>
        <source>{name}, page {n}</source>
        <translation>{name}, página {n}</translation>
    </message>
    <message>
        <source>Pasted picture</source>
        <translation>Imagen pegada</translation>
    </message>
    <message>
        <source>Photos and PDFs ({patterns});;All files (*)</source>
        <translation>Fotos y PDF ({patterns});;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Add photos</source>
        <translation>Añadir fotos</translation>
    </message>
    <message numerus="yes">
        <source>{n} more could not be read.</source>
        <comment>{n:,} more could not be read.</comment>
        <translation>
            <numerusform>No se pudo leer {n} más.</numerusform>
            <numerusform>No se pudieron leer {n} más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} line found</source>
        <comment>{n:,} lines found</comment>
        <translation>
            <numerusform>{n} línea encontrada</numerusform>
            <numerusform>{n} líneas encontradas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} frame to check</source>
        <comment>{n} frames to check</comment>
        <translation>
            <numerusform>{n} cuadro por revisar</numerusform>
            <numerusform>{n} cuadros por revisar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} line needs a name</source>
        <comment>{n:,} lines need a name</comment>
        <translation>
            <numerusform>{n} línea sin nombre</numerusform>
            <numerusform>{n} líneas sin nombre</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} is unfinished</source>
        <comment>{n:,} are unfinished</comment>
        <translation>
            <numerusform>{n} sin terminar</numerusform>
            <numerusform>{n} sin terminar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} is in the book</source>
        <comment>{n:,} are in the book</comment>
        <translation>
            <numerusform>{n} ya en el libro</numerusform>
            <numerusform>{n} ya en el libro</numerusform>
        </translation>
    </message>
    <message>
        <source>No scores were read</source>
        <translation>No se leyó ninguna puntuación</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Import {n} game</source>
        <comment>&amp;Import {n:,} games</comment>
        <translation>
            <numerusform>&amp;Importar {n} partida</numerusform>
            <numerusform>&amp;Importar {n} partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>I&amp;mportar</translation>
    </message>
    <message>
        <source>Nothing is imported yet. Check the marked frames and name each line, or untick the lines that you don&apos;t want.</source>
        <translation>Aún no se ha importado nada. Revisa los cuadros marcados y pon nombre a cada línea, o desmarca las que no quieras.</translation>
    </message>
    <message numerus="yes">
        <source>{n} photo</source>
        <comment>{n:,} photos</comment>
        <translation>
            <numerusform>{n} foto</numerusform>
            <numerusform>{n} fotos</numerusform>
        </translation>
    </message>
    <message>
        <source>Close without importing? What you typed is lost.</source>
        <translation>¿Cerrar sin importar? Se perderá lo que has escrito.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>&amp;Go back</source>
        <translation>&amp;Volver</translation>
    </message>
    <message>
        <source>Nothing is left to check. Click a box to correct it, or press Import</source>
        <translation>No queda nada por revisar. Haz clic en una casilla para corregirla, o pulsa Importar</translation>
    </message>
    <message>
        <source>Type who bowled this line, and Enter. Untick a line that you don&apos;t want</source>
        <translation>Escribe quién jugó esta línea y pulsa Intro. Desmarca las líneas que no quieras</translation>
    </message>
    <message>
        <source>Type the rest of this line, or press Enter to leave it out</source>
        <translation>Escribe el resto de esta línea, o pulsa Intro para omitirla</translation>
    </message>
    <message>
        <source>Frame {frame} is in doubt. Press Enter if it is as in the photo, or type it</source>
        <translation>El cuadro {frame} es dudoso. Pulsa Intro si coincide con la foto, o escríbelo</translation>
    </message>
    <message>
        <source>Copied the sheet as a picture</source>
        <translation>Se copió la hoja como imagen</translation>
    </message>
    <message>
        <source>The whole night</source>
        <translation>Toda la jornada</translation>
    </message>
    <message>
        <source>A blank sheet</source>
        <translation>Una hoja en blanco</translation>
    </message>
    <message>
        <source>The report</source>
        <translation>El informe</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The disk is full</source>
        <translation>El disco está lleno</translation>
    </message>
    <message>
        <source>No printer is set up. Add one, or use Save as PDF.</source>
        <translation>No hay ninguna impresora configurada. Añade una o usa Guardar como PDF.</translation>
    </message>
    <message>
        <source>Nothing was printed. {reason}.</source>
        <translation>No se imprimió nada. {reason}.</translation>
    </message>
    <message>
        <source>No fonts are installed, so the page would be blank</source>
        <translation>No hay fuentes instaladas, así que la página saldría en blanco</translation>
    </message>
    <message>
        <source>The printer or file could not be opened</source>
        <translation>No se pudo abrir la impresora o el archivo</translation>
    </message>
    <message>
        <source>Add bowler</source>
        <comment>what was undone</comment>
        <translation>Añadir jugador</translation>
    </message>
    <message>
        <source>Sit out</source>
        <comment>what was undone</comment>
        <translation>Descansar</translation>
    </message>
    <message>
        <source>{name} sits out. To bring them back, click the name, then Bowler &gt; Sit out</source>
        <translation>{name} descansa. Para que vuelva, haz clic en su nombre y luego en Jugador &gt; Descansar</translation>
    </message>
    <message>
        <source>a move</source>
        <comment>what was undone: a bowler&apos;s, up or down</comment>
        <translation>un cambio de orden</translation>
    </message>
    <message>
        <source>Remove bowler</source>
        <comment>what was undone</comment>
        <translation>Quitar jugador</translation>
    </message>
    <message>
        <source>a bowler&apos;s details</source>
        <comment>what was undone</comment>
        <translation>los detalles de un jugador</translation>
    </message>
    <message>
        <source>That line is a team&apos;s total, which nobody bowls</source>
        <translation>Esa línea es el total de un equipo; no la juega nadie</translation>
    </message>
    <message>
        <source>the substitution</source>
        <comment>what was undone</comment>
        <translation>la sustitución</translation>
    </message>
    <message>
        <source>Only a bowler&apos;s own line has bowling balls</source>
        <translation>Solo la línea propia de un jugador tiene bolas</translation>
    </message>
    <message>
        <source>the bowling balls</source>
        <comment>what was undone</comment>
        <translation>las bolas</translation>
    </message>
    <message>
        <source>New night</source>
        <translation>Nueva jornada</translation>
    </message>
    <message>
        <source>These hold for the night&apos;s earlier games too, but a move to other lanes does not. Game &gt; New night starts afresh.</source>
        <translation>Valen también para las partidas anteriores de la jornada, salvo un cambio de pistas. Partida &gt; Nueva jornada empieza de cero.</translation>
    </message>
    <message>
        <source>the night&apos;s details</source>
        <comment>what was undone</comment>
        <translation>los detalles de la jornada</translation>
    </message>
    <message>
        <source>Reset</source>
        <comment>what was undone</comment>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Game {number} starts again. Reset once more clears the series too.</source>
        <translation>La partida {number} empieza de nuevo. Reiniciar otra vez borra también la serie.</translation>
    </message>
    <message>
        <source>Next game</source>
        <comment>what was undone</comment>
        <translation>Siguiente partida</translation>
    </message>
    <message>
        <source>Game {number} was not finished.</source>
        <translation>La partida {number} no se terminó.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>the simulation</source>
        <comment>what was undone</comment>
        <translation>la simulación</translation>
    </message>
    <message>
        <source>Simulated. A game with such balls counts for no average</source>
        <translation>Simulado. Una partida con tiros simulados no cuenta para ningún promedio</translation>
    </message>
    <message>
        <source>This sheet is from an earlier night, {date}. Reset begins a new one.</source>
        <translation>Esta hoja es de una jornada anterior ({date}). Reiniciar empieza una nueva.</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>what was undone</comment>
        <translation>Suprimir</translation>
    </message>
    <message>
        <source>That is 1 and a miss. For a strike, Backspace twice and type X</source>
        <translation>Eso es 1 y un fallo. Para un strike, pulsa Retroceso dos veces y escribe X</translation>
    </message>
    <message>
        <source>Backspace</source>
        <comment>what was undone</comment>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>Only a first ball that takes 1 to 8 pins can leave a split</source>
        <translation>Solo un primer tiro que derriba de 1 a 8 bolos puede dejar un split</translation>
    </message>
    <message>
        <source>a split</source>
        <comment>what was undone: marking it</comment>
        <translation>un split</translation>
    </message>
    <message>
        <source>There is nothing left to bowl. Click a box to correct it, or press Backspace</source>
        <translation>No queda nada por jugar. Haz clic en una casilla para corregirla, o pulsa Retroceso</translation>
    </message>
    <message>
        <source>That frame has not been reached.</source>
        <translation>Aún no se ha llegado a ese cuadro.</translation>
    </message>
    <message>
        <source>Copied {marks}</source>
        <translation>Copiado: {marks}</translation>
    </message>
    <message>
        <source>This line has no balls to copy</source>
        <translation>Esta línea no tiene tiros que copiar</translation>
    </message>
    <message>
        <source>Not pasted. {reason}</source>
        <translation>No se pegó. {reason}</translation>
    </message>
    <message>
        <source>The line holds those marks already</source>
        <translation>La línea ya tiene esas marcas</translation>
    </message>
    <message>
        <source>Paste</source>
        <comment>what was undone</comment>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>the line-up</source>
        <comment>what was undone</comment>
        <translation>la alineación</translation>
    </message>
    <message>
        <source>The sheet has a game in progress.</source>
        <translation>La hoja tiene una partida en curso.</translation>
    </message>
    <message>
        <source>Bowl the match</source>
        <translation>Jugar el encuentro</translation>
    </message>
    <message>
        <source>This match is due on {date}. Bowled today, it counts as bowled ahead.</source>
        <translation>Este encuentro está previsto para el {date}. Si se juega hoy, cuenta como adelantado.</translation>
    </message>
    <message>
        <source>That match is no longer in the schedule.</source>
        <translation>Ese encuentro ya no está en el calendario.</translation>
    </message>
    <message>
        <source>Neither team has a bowler yet. Fill in their rosters first.</source>
        <translation>Ningún equipo tiene jugadores todavía. Completa antes sus plantillas.</translation>
    </message>
    <message>
        <source>{name} is on two lines. Correct one of the names.</source>
        <translation>{name} está en dos líneas. Corrige uno de los nombres.</translation>
    </message>
    <message>
        <source>{name} has no place in either line-up, so the league leaves that game out.</source>
        <translation>{name} no está en ninguna de las alineaciones, así que la liga omite esa partida.</translation>
    </message>
    <message>
        <source>Points in week {week}</source>
        <translation>Puntos en la semana {week}</translation>
    </message>
    <message>
        <source>{points}. The match is over, and what is bowled now is not the league&apos;s.</source>
        <translation>{points}. El encuentro ha terminado, y lo que se juegue ahora no es de la liga.</translation>
    </message>
    <message>
        <source>This sheet is no longer the league&apos;s match. Bowl live, in the League tab, brings it back.</source>
        <translation>Esta hoja ya no es el encuentro de la liga. Jugar en vivo, en la pestaña Liga, lo recupera.</translation>
    </message>
    <message>
        <source>To change who bowls here, use Bowler &gt; Substitute, or Game &gt; Teams and line-up</source>
        <translation>Para cambiar quién juega aquí, usa Jugador &gt; Sustituir, o Partida &gt; Equipos y alineación</translation>
    </message>
    <message>
        <source>Type the bowler&apos;s name, and any handicap: Lily +40. Enter goes on to the next ball</source>
        <translation>Escribe el nombre del jugador y su hándicap, si tiene: Lucía +40. Intro pasa al siguiente tiro</translation>
    </message>
    <message>
        <source>For {name} to catch up, click frame 1 and tick Bowler &gt; Stay on this line</source>
        <translation>Para que {name} se ponga al día, haz clic en el cuadro 1 y marca Jugador &gt; Seguir en esta línea</translation>
    </message>
    <message>
        <source>Nothing left to bowl</source>
        <translation>No queda nada por jugar</translation>
    </message>
    <message>
        <source>{bowler}: mark the pins left standing</source>
        <translation>{bowler}: marca los bolos en pie</translation>
    </message>
    <message>
        <source>{bowler}: {pins} down, leaving the {leave} split</source>
        <translation>{bowler}: derriba {pins} y deja el split {leave}</translation>
    </message>
    <message>
        <source>{bowler}: {pins} down, leaving {leave}</source>
        <translation>{bowler}: derriba {pins} y deja {leave}</translation>
    </message>
    <message>
        <source>{name} is a league. Type its scores in the League tab, or name another event.</source>
        <translation>{name} es una liga. Escribe sus puntuaciones en la pestaña Liga, o indica otro evento.</translation>
    </message>
    <message>
        <source>the typed scores</source>
        <comment>what was undone</comment>
        <translation>las puntuaciones escritas</translation>
    </message>
    <message numerus="yes">
        <source>{n} game of {date} is in History</source>
        <comment>{n} games of {date} are in History</comment>
        <translation>
            <numerusform>{n} partida del {date} está en el Historial</numerusform>
            <numerusform>{n} partidas del {date} están en el Historial</numerusform>
        </translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Nobody is left to bowl for {team}</source>
        <translation>No queda nadie por jugar en {team}</translation>
    </message>
    <message>
        <source>This breakdown</source>
        <translation>Este desglose</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>Esta página</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message numerus="yes">
        <source>A report for {n} bowler</source>
        <comment>A report for each of {n:,} bowlers</comment>
        <translation>
            <numerusform>Un informe por jugador ({n})</numerusform>
            <numerusform>Un informe por jugador ({n})</numerusform>
        </translation>
    </message>
    <message>
        <source>Bowler&apos;s report</source>
        <translation>Informe del jugador</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>No counted ten-pin games yet. Finish one on the sheet, or drop a file here</source>
        <translation>Aún no hay partidas de diez bolos que cuenten. Termina una en la hoja, o suelta aquí un archivo</translation>
    </message>
    <message>
        <source>No counted games match</source>
        <translation>No coincide ninguna partida que cuente</translation>
    </message>
    <message>
        <source>There are no figures to print</source>
        <translation>No hay cifras que imprimir</translation>
    </message>
    <message>
        <source>Save the chart as a picture</source>
        <translation>Guardar el gráfico como imagen</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Imágenes (*.png)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Open or import…</source>
        <translation>Abrir o importar…</translation>
    </message>
    <message>
        <source>Take back an import…</source>
        <translation>Revertir una importación…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>New league…</source>
        <translation>Nueva liga…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Hacer una copia de seguridad…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurar una copia de seguridad…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>Copiar como imagen</translation>
    </message>
    <message>
        <source>Mark as a split</source>
        <translation>Marcar como split</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Siguiente partida</translation>
    </message>
    <message>
        <source>New night…</source>
        <translation>Nueva jornada…</translation>
    </message>
    <message>
        <source>Night details and handicap…</source>
        <translation>Detalles de la jornada y hándicap…</translation>
    </message>
    <message>
        <source>Teams and line-up…</source>
        <translation>Equipos y alineación…</translation>
    </message>
    <message>
        <source>Other team</source>
        <translation>Otro equipo</translation>
    </message>
    <message>
        <source>Type scores…</source>
        <translation>Anotar puntuaciones…</translation>
    </message>
    <message>
        <source>Simulate a frame</source>
        <translation>Simular un cuadro</translation>
    </message>
    <message>
        <source>Simulate the rest of the game</source>
        <translation>Simular el resto de la partida</translation>
    </message>
    <message>
        <source>&amp;Bowler</source>
        <comment>the menu</comment>
        <translation>&amp;Jugador</translation>
    </message>
    <message>
        <source>Add bowler</source>
        <translation>Añadir jugador</translation>
    </message>
    <message>
        <source>Type the name</source>
        <translation>Escribir el nombre</translation>
    </message>
    <message>
        <source>Details: average, score, note…</source>
        <translation>Detalles: promedio, puntuación, nota…</translation>
    </message>
    <message>
        <source>Absent…</source>
        <translation>Ausente…</translation>
    </message>
    <message>
        <source>Substitute…</source>
        <translation>Sustituir…</translation>
    </message>
    <message>
        <source>Bowling balls…</source>
        <translation>Bolas…</translation>
    </message>
    <message>
        <source>Stay on this line</source>
        <translation>Seguir en esta línea</translation>
    </message>
    <message>
        <source>Sit out</source>
        <translation>Descansar</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Remove bowler</source>
        <translation>Quitar jugador</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Pins</source>
        <comment>shows the pin deck</comment>
        <translation>Bolos</translation>
    </message>
    <message>
        <source>Outlook</source>
        <translation>Pronóstico</translation>
    </message>
    <message>
        <source>Scoreboard…</source>
        <translation>Marcador…</translation>
    </message>
    <message>
        <source>Show leaves under the frames</source>
        <translation>Mostrar los bolos en pie bajo los cuadros</translation>
    </message>
    <message>
        <source>Show a miss as a dash</source>
        <translation>Mostrar un fallo como guion</translation>
    </message>
    <message>
        <source>System colours</source>
        <translation>Colores del sistema</translation>
    </message>
    <message>
        <source>Light colours</source>
        <translation>Colores claros</translation>
    </message>
    <message>
        <source>Dark colours</source>
        <translation>Colores oscuros</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma (Language)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual (en inglés)</translation>
    </message>
    <message>
        <source>About bowlingqt</source>
        <translation>Acerca de bowlingqt</translation>
    </message>
    <message>
        <source>Search History</source>
        <translation>Buscar en el Historial</translation>
    </message>
    <message>
        <source>Delete the chosen games</source>
        <translation>Eliminar las partidas elegidas</translation>
    </message>
    <message>
        <source>Close the file&apos;s tab</source>
        <translation>Cerrar la pestaña del archivo</translation>
    </message>
    <message>
        <source>Choose the Outlook&apos;s target</source>
        <translation>Elegir el objetivo del Pronóstico</translation>
    </message>
    <message>
        <source>Choose the length of the series</source>
        <translation>Elegir la duración de la serie</translation>
    </message>
    <message>
        <source>Close the scoreboard</source>
        <translation>Cerrar el marcador</translation>
    </message>
    <message>
        <source>Nothing was written. {reason}</source>
        <translation>No se escribió nada. {reason}</translation>
    </message>
    <message>
        <source>bowlingqt crashed the last time. Every ball that was saved is here.</source>
        <translation>bowlingqt se cerró de forma inesperada la última vez. Todos los tiros guardados están aquí.</translation>
    </message>
    <message>
        <source>Something went wrong: {kind}: {error}. The sheet is still here.</source>
        <translation>Algo salió mal: {kind}: {error}. La hoja sigue aquí.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Los detalles están en {path}</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Cuadros</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>of a text file</comment>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Marks, or problems</source>
        <translation>Marcas o problemas</translation>
    </message>
    <message>
        <source>(the file)</source>
        <translation>(el archivo)</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>Fecha: todas</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Últimos 30 días</translation>
    </message>
    <message>
        <source>This season</source>
        <translation>Esta temporada</translation>
    </message>
    <message>
        <source>Last season</source>
        <translation>Temporada pasada</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Este año</translation>
    </message>
    <message>
        <source>Between…</source>
        <translation>Entre…</translation>
    </message>
    <message>
        <source>League or event</source>
        <translation>Liga o evento</translation>
    </message>
    <message>
        <source>Marks</source>
        <comment>such as X 7/ 9-</comment>
        <translation>Marcas</translation>
    </message>
    <message>
        <source>⚠ This game can&apos;t be read</source>
        <translation>⚠ Esta partida no se puede leer</translation>
    </message>
    <message>
        <source>All nights</source>
        <translation>Todas las jornadas</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>Difiere</translation>
    </message>
    <message>
        <source>In the book</source>
        <translation>En el libro</translation>
    </message>
    <message>
        <source>New</source>
        <comment>a game</comment>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>No cuenta</translation>
    </message>
    <message>
        <source>Total only</source>
        <translation>Solo el total</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Encabezado</translation>
    </message>
    <message>
        <source>First cell</source>
        <translation>Primera celda</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Se lee como</translation>
    </message>
    <message>
        <source>Spread of scores, in percent of games</source>
        <translation>Distribución de puntuaciones, en porcentaje de partidas</translation>
    </message>
    <message>
        <source>These games are known only by totals</source>
        <translation>De estas partidas solo se conoce el total</translation>
    </message>
    <message>
        <source>Average by frame</source>
        <translation>Promedio por cuadro</translation>
    </message>
    <message>
        <source>Games without a date belong to no series</source>
        <translation>Las partidas sin fecha no son de ninguna serie</translation>
    </message>
    <message>
        <source>Average by game of the series</source>
        <translation>Promedio por partida de la serie</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date, in the letters of QDate.toString</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>a ball</source>
        <comment>what was undone</comment>
        <translation>un tiro</translation>
    </message>
    <message>
        <source>a name</source>
        <comment>what was undone</comment>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>Avg</source>
        <comment>average</comment>
        <translation>Prom.</translation>
    </message>
    <message>
        <source>Hcp</source>
        <comment>handicap</comment>
        <translation>Hcp</translation>
    </message>
    <message>
        <source>a{pins}</source>
        <translation>a{pins}</translation>
    </message>
    <message>
        <source>v{pins}</source>
        <translation>v{pins}</translation>
    </message>
    <message>
        <source>Pins</source>
        <comment>a team&apos;s total</comment>
        <translation>Bolos</translation>
    </message>
    <message>
        <source>{points} in all</source>
        <translation>{points} en total</translation>
    </message>
    <message>
        <source>forfeit</source>
        <translation>no pres.</translation>
    </message>
    <message>
        <source>Points: {points}.</source>
        <translation>Puntos: {points}.</translation>
    </message>
    <message>
        <source>override</source>
        <translation>manual</translation>
    </message>
    <message>
        <source>Figure</source>
        <comment>a statistic</comment>
        <translation>Dato</translation>
    </message>
    <message>
        <source>Leave</source>
        <comment>the pins left standing</comment>
        <translation>Bolos en pie</translation>
    </message>
    <message>
        <source>Made</source>
        <comment>spares</comment>
        <translation>Convertidos</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar una copia de seguridad</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Copias de seguridad</translation>
    </message>
    <message>
        <source>The backup takes the place of the whole book, which is backed up first.</source>
        <translation>La copia sustituye a todo el libro, del que antes se hace otra copia.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Otro archivo…</translation>
    </message>
    <message>
        <source>Books (*.sqlite);;All files (*)</source>
        <translation>Libros (*.sqlite);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>That is no date. Type the year, month and day, such as 2025-03-26</source>
        <translation>Eso no es una fecha. Escribe el año, el mes y el día, como 2025-03-26</translation>
    </message>
    <message>
        <source>All bowlers</source>
        <translation>Jugador: todos</translation>
    </message>
    <message>
        <source>All teams</source>
        <translation>Equipo: todos</translation>
    </message>
    <message>
        <source>All leagues</source>
        <comment>and events</comment>
        <translation>Liga: todas</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Fechas</translation>
    </message>
    <message>
        <source>From</source>
        <comment>a date</comment>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <comment>a date</comment>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Reglas: todas</translation>
    </message>
    <message>
        <source>All centres</source>
        <translation>Bolera: todas</translation>
    </message>
    <message>
        <source>All patterns</source>
        <translation>Aceite: todos</translation>
    </message>
    <message>
        <source>Ball</source>
        <comment>the bowling ball</comment>
        <translation>Bola</translation>
    </message>
    <message>
        <source>All balls</source>
        <comment>bowling balls</comment>
        <translation>Bola: todas</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Diferencias</translation>
    </message>
    <message>
        <source>&amp;Take the file’s version of all</source>
        <translation>&amp;Usar la versión del archivo en todas</translation>
    </message>
    <message>
        <source>Tick a game to take the file’s version. The others stay as they are.</source>
        <translation>Marca una partida para usar la versión del archivo. Las demás quedan como están.</translation>
    </message>
    <message>
        <source>&amp;Workbook (xlsx), with a summary, to hand to a teammate</source>
        <translation>&amp;Excel (xlsx), con un resumen, para pasarlo a alguien del equipo</translation>
    </message>
    <message>
        <source>&amp;CSV, for any spreadsheet</source>
        <translation>&amp;CSV, para cualquier hoja de cálculo</translation>
    </message>
    <message>
        <source>&amp;JSON, for programs</source>
        <translation>&amp;JSON, para programas</translation>
    </message>
    <message>
        <source>Each can be imported again, with nothing lost.</source>
        <translation>Todos se pueden volver a importar sin perder nada.</translation>
    </message>
    <message numerus="yes">
        <source>{n} game to export</source>
        <comment>{n:,} games to export</comment>
        <translation>
            <numerusform>{n} partida para exportar</numerusform>
            <numerusform>{n} partidas para exportar</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Only problems</source>
        <translation>&amp;Solo problemas</translation>
    </message>
    <message>
        <source>The file&apos;s games</source>
        <translation>Las partidas del archivo</translation>
    </message>
    <message>
        <source>The chosen game&apos;s report</source>
        <translation>El informe de la partida elegida</translation>
    </message>
    <message>
        <source>&amp;Copy report</source>
        <translation>&amp;Copiar informe</translation>
    </message>
    <message>
        <source>&amp;Save report…</source>
        <translation>&amp;Guardar informe…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>I&amp;mportar…</translation>
    </message>
    <message>
        <source>Import {name}</source>
        <translation>Importar {name}</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elige…</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Primero el mes</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Primero el día</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>Primero el año</translation>
    </message>
    <message>
        <source>For games without one</source>
        <translation>Si no consta</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Como en el archivo</translation>
    </message>
    <message>
        <source>&amp;Keep games with problems, as “not counted”</source>
        <translation>Conservar las &amp;partidas con problemas, como «no cuenta»</translation>
    </message>
    <message>
        <source>&amp;Worksheet</source>
        <translation>&amp;Hoja de cálculo</translation>
    </message>
    <message>
        <source>&amp;Bowler</source>
        <translation>&amp;Jugador</translation>
    </message>
    <message>
        <source>&amp;Dates</source>
        <translation>&amp;Fechas</translation>
    </message>
    <message>
        <source>&amp;League or event</source>
        <translation>&amp;Liga o evento</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Reglas</translation>
    </message>
    <message>
        <source>Games found</source>
        <translation>Partidas encontradas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>Omitidas</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Read the chosen &amp;column as</source>
        <translation>Leer la &amp;columna elegida como</translation>
    </message>
    <message>
        <source>Take back an import</source>
        <translation>Revertir una importación</translation>
    </message>
    <message>
        <source>Imports</source>
        <translation>Importaciones</translation>
    </message>
    <message>
        <source>All the import&apos;s games leave the book, those corrected since too. The book is backed up first, and the file can be imported again.</source>
        <translation>Todas las partidas de la importación salen del libro, también las corregidas después. Antes se hace una copia de seguridad, y el archivo se puede volver a importar.</translation>
    </message>
    <message>
        <source>Nothing has been imported.</source>
        <translation>No se ha importado nada.</translation>
    </message>
    <message>
        <source>Take back</source>
        <comment>an import</comment>
        <translation>Revertir</translation>
    </message>
    <message>
        <source>Correct a game</source>
        <translation>Corregir una partida</translation>
    </message>
    <message>
        <source>Type the &amp;name</source>
        <translation>&amp;Escribir el nombre</translation>
    </message>
    <message>
        <source>&amp;Average, score, note…</source>
        <translation>&amp;Promedio, puntuación, nota…</translation>
    </message>
    <message>
        <source>S&amp;ubstitute…</source>
        <translation>&amp;Sustituir…</translation>
    </message>
    <message>
        <source>&amp;Bowling balls…</source>
        <translation>&amp;Bolas…</translation>
    </message>
    <message>
        <source>Night &amp;details…</source>
        <translation>&amp;Detalles de la jornada…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search bowlers, teams, leagues, notes, dates and scores</source>
        <translation>Buscar jugadores, equipos, ligas, notas, fechas y puntuaciones</translation>
    </message>
    <message>
        <source>Deleted games</source>
        <translation>Eliminadas</translation>
    </message>
    <message>
        <source>Shared games</source>
        <translation>Compartidas</translation>
    </message>
    <message>
        <source>Baker games, and those with a substitute, that the bowler was in</source>
        <translation>Partidas Baker, o con sustitución, en las que participó el jugador</translation>
    </message>
    <message>
        <source>Nights</source>
        <translation>Jornadas</translation>
    </message>
    <message>
        <source>&amp;Correct…</source>
        <translation>&amp;Corregir…</translation>
    </message>
    <message>
        <source>&amp;Move…</source>
        <translation>&amp;Mover…</translation>
    </message>
    <message>
        <source>Merge nigh&amp;ts…</source>
        <translation>&amp;Unir jornadas…</translation>
    </message>
    <message>
        <source>Move to another night</source>
        <translation>Mover a otra jornada</translation>
    </message>
    <message>
        <source>Merge two nights</source>
        <translation>Unir dos jornadas</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>games, to another night</comment>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>A new night</source>
        <translation>Una jornada nueva</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <comment>a night</comment>
        <translation>&amp;Destino</translation>
    </message>
    <message>
        <source>&amp;Into</source>
        <comment>a night</comment>
        <translation>&amp;Con</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>&amp;Fecha</translation>
    </message>
    <message>
        <source>Rename or merge bowlers</source>
        <translation>Renombrar o unir jugadores</translation>
    </message>
    <message>
        <source>&amp;New name</source>
        <translation>&amp;Nombre nuevo</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>All games of {old} become those of {new}. This can&apos;t be undone.</source>
        <translation>Todas las partidas de {old} pasan a ser de {new}. No se puede deshacer.</translation>
    </message>
    <message>
        <source>To merge two bowlers, type the other&apos;s name.</source>
        <translation>Para unir dos jugadores, escribe el nombre del otro.</translation>
    </message>
    <message>
        <source>Adjustment</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>&amp;Team or bowler</source>
        <translation>&amp;Equipo o jugador</translation>
    </message>
    <message>
        <source>&amp;Week</source>
        <translation>&amp;Semana</translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation>&amp;Motivo</translation>
    </message>
    <message>
        <source>It is added from the end of its week. A minus sign takes away: -2.</source>
        <translation>Se suma desde el final de su semana. Un signo menos resta: -2.</translation>
    </message>
    <message>
        <source>Give an amount to add or take away.</source>
        <translation>Indica una cantidad que sumar o restar.</translation>
    </message>
    <message>
        <source>Give a reason, for whoever asks later.</source>
        <translation>Indica un motivo, por si alguien pregunta después.</translation>
    </message>
    <message>
        <source>Opening totals</source>
        <translation>Totales iniciales</translation>
    </message>
    <message>
        <source>&amp;Teams</source>
        <translation>&amp;Equipos</translation>
    </message>
    <message>
        <source>&amp;Bowlers</source>
        <translation>Juga&amp;dores</translation>
    </message>
    <message>
        <source>For a league taken over in mid-season: copy its last standings sheet. The weeks that you enter after it add to these.</source>
        <translation>Para una liga que recibes a media temporada: copia su última clasificación. Las semanas que anotes después se suman a estos totales.</translation>
    </message>
    <message>
        <source>Totals at the end of &amp;week</source>
        <translation>&amp;Totales al final de la semana</translation>
    </message>
    <message>
        <source>Roll-off</source>
        <translation>Desempate</translation>
    </message>
    <message>
        <source>Not bowled yet</source>
        <translation>Aún sin jugar</translation>
    </message>
    <message>
        <source>Tied on points for first place: {teams}.</source>
        <translation>Empatados a puntos en el primer puesto: {teams}.</translation>
    </message>
    <message>
        <source>&amp;Winner</source>
        <translation>&amp;Ganador</translation>
    </message>
    <message>
        <source>What the correction changed</source>
        <translation>Lo que cambió la corrección</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>C&amp;opiar</translation>
    </message>
    <message>
        <source>&amp;Dismiss</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>{field}: &quot;{text}&quot; is not a number such as 3 or 2.5.</source>
        <translation>{field}: «{text}» no es un número como 3 o 2.5.</translation>
    </message>
    <message>
        <source>{field}: &quot;{text}&quot; is not a whole number from {least:,} to {most:,}.</source>
        <translation>{field}: «{text}» no es un número entero de {least} a {most}.</translation>
    </message>
    <message>
        <source>Such as Tuesday Mixed</source>
        <translation>Por ejemplo, Mixta de los martes</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>None</source>
        <comment>a setting left blank</comment>
        <translation>No</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>Semanas</translation>
    </message>
    <message>
        <source>First &amp;date</source>
        <translation>&amp;Primera fecha</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>C&amp;entre</source>
        <translation>B&amp;olera</translation>
    </message>
    <message>
        <source>&amp;Weeks</source>
        <translation>&amp;Semanas</translation>
    </message>
    <message>
        <source>The league needs a name.</source>
        <translation>La liga necesita un nombre.</translation>
    </message>
    <message>
        <source>The weeks to come may be paired anew.</source>
        <translation>Puede que las próximas semanas se emparejen de nuevo.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>From week</source>
        <translation>Desde la semana</translation>
    </message>
    <message>
        <source>New teams take the &amp;places of those that have only a number</source>
        <translation>&amp;Los equipos nuevos ocupan el lugar de los que solo tienen número</translation>
    </message>
    <message>
        <source>What the import does</source>
        <translation>Lo que hace la importación</translation>
    </message>
    <message>
        <source>League&apos;s &amp;name</source>
        <translation>&amp;Nombre de la liga</translation>
    </message>
    <message>
        <source>Rosters hold from &amp;week</source>
        <translation>&amp;Plantillas válidas desde la semana</translation>
    </message>
    <message>
        <source>Is &quot;{name}&quot; the same as &quot;{known}&quot;?</source>
        <translation>¿«{name}» y «{known}» son lo mismo?</translation>
    </message>
    <message>
        <source>No, another team</source>
        <translation>No, es otro equipo</translation>
    </message>
    <message>
        <source>No, another bowler</source>
        <translation>No, es otro jugador</translation>
    </message>
    <message>
        <source>Yes, the same</source>
        <translation>Sí, son lo mismo</translation>
    </message>
    <message>
        <source>Sh&amp;are…</source>
        <translation>Co&amp;mpartir…</translation>
    </message>
    <message>
        <source>&amp;League</source>
        <comment>the menu</comment>
        <translation>&amp;Liga</translation>
    </message>
    <message>
        <source>Standings after week {week}</source>
        <translation>Clasificación tras la semana {week}</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Recap sheets for week {week}</source>
        <translation>Actas de la semana {week}</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Valor manual</translation>
    </message>
    <message>
        <source>For {name}, on this night only. An empty field follows the rules.</source>
        <translation>Para {name}, solo en esta jornada. Un campo vacío sigue las reglas.</translation>
    </message>
    <message>
        <source>&amp;Average</source>
        <translation>Pr&amp;omedio</translation>
    </message>
    <message>
        <source>&amp;Handicap</source>
        <translation>&amp;Hándicap</translation>
    </message>
    <message>
        <source>A&amp;bsent score</source>
        <translation>&amp;Puntuación de ausente</translation>
    </message>
    <message>
        <source>Forfeit</source>
        <translation>Incomparecencia</translation>
    </message>
    <message>
        <source>A team loses what it forfeits. Its opponent must still earn the points.</source>
        <translation>Un equipo pierde aquello a lo que no se presenta. Su rival aún debe ganarse los puntos.</translation>
    </message>
    <message>
        <source>The whole match</source>
        <translation>Todo el encuentro</translation>
    </message>
    <message>
        <source>Postponed or bowled ahead</source>
        <translation>Aplazado o adelantado</translation>
    </message>
    <message>
        <source>&amp;Bowled on another day than its week&apos;s</source>
        <translation>&amp;Jugado en un día distinto al de su semana</translation>
    </message>
    <message>
        <source>Its points count in its own week, and its averages are those of the day.</source>
        <translation>Sus puntos cuentan en su propia semana, y sus promedios son los del día en que se juega.</translation>
    </message>
    <message>
        <source>Captain&apos;s signature</source>
        <translation>Firma del capitán</translation>
    </message>
    <message>
        <source>Team and roster</source>
        <translation>Equipo y plantilla</translation>
    </message>
    <message>
        <source>Add a team</source>
        <translation>Añadir un equipo</translation>
    </message>
    <message>
        <source>&amp;Team</source>
        <translation>&amp;Equipo</translation>
    </message>
    <message>
        <source>From &amp;week</source>
        <translation>&amp;Desde la semana</translation>
    </message>
    <message>
        <source>In line-up order. Enter goes down, Alt+Up and Alt+Down move a bowler, and Ctrl+V pastes a list. Clear a name to take it off. A group, such as Women, has its own high scores; a cap is the bowler&apos;s most handicap.</source>
        <translation>En orden de alineación. Intro baja, Alt+Arriba y Alt+Abajo mueven a un jugador, y Ctrl+V pega una lista. Borra un nombre para quitarlo. Un grupo, como Damas, tiene sus propias mejores marcas; el tope es el hándicap máximo del jugador.</translation>
    </message>
    <message>
        <source>&amp;Next team</source>
        <translation>&amp;Siguiente equipo</translation>
    </message>
    <message>
        <source>The team needs a name.</source>
        <translation>El equipo necesita un nombre.</translation>
    </message>
    <message>
        <source>They are on no team, and keep their own average whichever team they help. One who is first typed into a line-up joins them too.</source>
        <translation>No son de ningún equipo, y conservan su promedio jueguen con quien jueguen. Quien se escribe por primera vez en una alineación también pasa a ser suplente.</translation>
    </message>
    <message>
        <source>Paste rosters</source>
        <translation>Pegar plantillas</translation>
    </message>
    <message>
        <source>Pin Pals:
Avery 171
Blake 164

Splitters:
Eden 150</source>
        <translation>Los Amigos:
Ana 171
Bruno 164

Los Splits:
Elena 150</translation>
    </message>
    <message>
        <source>Paste a spreadsheet&apos;s columns of team, bowler and entering average. Or type a team and a colon, and under it a bowler a line. Ctrl+Enter shows the preview.</source>
        <translation>Pega las columnas de equipo, jugador y promedio inicial de una hoja de cálculo. O escribe un equipo y dos puntos, y debajo un jugador por línea. Ctrl+Intro muestra la vista previa.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Tope</translation>
    </message>
    <message>
        <source>A row has figures and no name. Give one, or clear them.</source>
        <translation>Una fila tiene cifras, pero no nombre. Pon uno o bórralas.</translation>
    </message>
    <message>
        <source>Entering</source>
        <translation>Inicial</translation>
    </message>
    <message>
        <source>That is more than one roster. Give it to Paste rosters.</source>
        <translation>Eso es más de una plantilla. Usa Pegar plantillas.</translation>
    </message>
    <message>
        <source>The week&apos;s matches</source>
        <translation>Los encuentros de la semana</translation>
    </message>
    <message>
        <source>&amp;Match</source>
        <translation>Enc&amp;uentro</translation>
    </message>
    <message>
        <source>Bowl l&amp;ive</source>
        <translation>Juga&amp;r en vivo</translation>
    </message>
    <message>
        <source>Point system</source>
        <translation>Sistema de puntos</translation>
    </message>
    <message>
        <source>By bowler</source>
        <translation>Por jugador</translation>
    </message>
    <message>
        <source>By team</source>
        <translation>Por equipo</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no handicap</comment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Porcentaje</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>An average above the base costs pins</source>
        <translation>Un promedio superior a la base resta bolos</translation>
    </message>
    <message>
        <source>Other: as typed below</source>
        <translation>Otro: el indicado abajo</translation>
    </message>
    <message>
        <source>of</source>
        <comment>90% of 220</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>{points} for a game</source>
        <translation>{points} por partida</translation>
    </message>
    <message>
        <source>{points} for the series</source>
        <translation>{points} por la serie</translation>
    </message>
    <message>
        <source>a game</source>
        <translation>por partida</translation>
    </message>
    <message>
        <source>for the series</source>
        <translation>por la serie</translation>
    </message>
    <message>
        <source>games</source>
        <translation>partidas</translation>
    </message>
    <message>
        <source>{field}: points are from 0 to 999, in halves or quarters.</source>
        <translation>{field}: los puntos van de 0 a 999, en medios o cuartos.</translation>
    </message>
    <message>
        <source>a share such as 90% or 2/3</source>
        <translation>una proporción como 90% o 2/3</translation>
    </message>
    <message>
        <source>a week from 2 on, or several, such as 12,23</source>
        <translation>una semana a partir de la 2, o varias, como 12,23</translation>
    </message>
    <message>
        <source>a whole number from 0 to 999</source>
        <translation>un número entero de 0 a 999</translation>
    </message>
    <message>
        <source>{field}: &quot;{text}&quot; is not {legal}.</source>
        <translation>{field}: «{text}» no es {legal}.</translation>
    </message>
    <message>
        <source>Part of the season</source>
        <translation>Fase de la temporada</translation>
    </message>
    <message>
        <source>&amp;Later weeks follow</source>
        <translation>&amp;Mover también las semanas siguientes</translation>
    </message>
    <message>
        <source>&amp;Position round: first against second, third against fourth</source>
        <translation>&amp;Ronda de posiciones: primero contra segundo, tercero contra cuarto</translation>
    </message>
    <message>
        <source>Odd lane</source>
        <translation>Pista impar</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Sin encuentro</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Sin rival</translation>
    </message>
    <message>
        <source>The matches follow the standings until the week begins.</source>
        <translation>Los encuentros siguen la clasificación hasta que empieza la semana.</translation>
    </message>
    <message>
        <source>Without a match: {teams}.</source>
        <translation>Sin encuentro: {teams}.</translation>
    </message>
    <message>
        <source>Every team has a match.</source>
        <translation>Todos los equipos tienen encuentro.</translation>
    </message>
    <message>
        <source>Target score, without handicap</source>
        <translation>Puntuación objetivo, sin hándicap</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Games in the series</source>
        <translation>Partidas de la serie</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>Calculando las probabilidades…</translation>
    </message>
    <message>
        <source>By frame</source>
        <comment>how the chance has moved</comment>
        <translation>Por cuadro</translation>
    </message>
    <message>
        <source>Chance to win this game</source>
        <translation>Prob. de ganar esta partida</translation>
    </message>
    <message>
        <source>Expected</source>
        <comment>the final score</comment>
        <translation>Esperado</translation>
    </message>
    <message>
        <source>Likely</source>
        <comment>the range of final scores</comment>
        <translation>Probable</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>the highest score still possible</comment>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Being worked out</source>
        <translation>Calculando</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Puntuación final</translation>
    </message>
    <message>
        <source>Frame {frame}: {text}</source>
        <translation>Cuadro {frame}: {text}</translation>
    </message>
    <message>
        <source>{bowler}, frame {frame}</source>
        <translation>{bowler}, cuadro {frame}</translation>
    </message>
    <message>
        <source>Show the &amp;odds</source>
        <translation>&amp;Mostrar las probabilidades</translation>
    </message>
    <message>
        <source>The scoreboard will cover this window. You can go on typing balls, and Esc or a click brings the window back.</source>
        <translation>El marcador cubrirá esta ventana. Puedes seguir anotando tiros, y con Esc o un clic vuelve la ventana.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>&amp;Display</source>
        <comment>a screen</comment>
        <translation>&amp;Pantalla</translation>
    </message>
    <message>
        <source>{display} (this one)</source>
        <translation>{display} (esta)</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Esta partida</translation>
    </message>
    <message>
        <source>heading for</source>
        <comment>a score</comment>
        <translation>camino de</translation>
    </message>
    <message>
        <source>Import photos</source>
        <translation>Importar fotos</translation>
    </message>
    <message>
        <source>&amp;Stop reading</source>
        <translation>Detener la &amp;lectura</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Add a &amp;missed line</source>
        <translation>Aña&amp;dir una línea que falta</translation>
    </message>
    <message>
        <source>Add &amp;photos…</source>
        <translation>&amp;Añadir fotos…</translation>
    </message>
    <message>
        <source>A league, a tournament, practice</source>
        <translation>Una liga, un torneo, práctica</translation>
    </message>
    <message>
        <source>The photo does not say when it was taken.</source>
        <translation>La foto no indica cuándo se tomó.</translation>
    </message>
    <message>
        <source>The rows that were found are outlined. Scroll to zoom in.</source>
        <translation>Las filas encontradas están recuadradas. Usa la rueda para ampliar.</translation>
    </message>
    <message>
        <source>Game {game}, line {line}</source>
        <translation>Partida {game}, línea {line}</translation>
    </message>
    <message>
        <source>Already in the book</source>
        <translation>Ya está en el libro</translation>
    </message>
    <message>
        <source>Type its balls, or it is left out</source>
        <translation>Escribe sus tiros, o se omite</translation>
    </message>
    <message>
        <source>Unfinished: type the rest, or it is left out</source>
        <translation>Sin terminar: escribe el resto, o se omite</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Omitida</translation>
    </message>
    <message>
        <source>Needs a name</source>
        <translation>Falta el nombre</translation>
    </message>
    <message>
        <source>Shown as “{name}”</source>
        <translation>Aparece como «{name}»</translation>
    </message>
    <message>
        <source>The screen adds a handicap of {pins}</source>
        <translation>La pantalla suma un hándicap de {pins}</translation>
    </message>
    <message>
        <source>This line in the photo</source>
        <translation>Esta línea en la foto</translation>
    </message>
    <message>
        <source>The whole photo</source>
        <translation>La foto completa</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>Desglose</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Hoja de puntuación</translation>
    </message>
    <message>
        <source>Date {rule}     Centre {rule}     League {rule}</source>
        <translation>Fecha {rule}     Bolera {rule}     Liga {rule}</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Your name, team or course</source>
        <translation>Tu nombre, equipo o curso</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>the size of paper</comment>
        <translation>Carta</translation>
    </message>
    <message>
        <source>The first page</source>
        <translation>La primera página</translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation>&amp;Contenido</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>&amp;Papel</translation>
    </message>
    <message>
        <source>&amp;Heading</source>
        <translation>&amp;Encabezado</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Guardar como PDF…</translation>
    </message>
    <message numerus="yes">
        <source>{n} page</source>
        <comment>{n:,} pages</comment>
        <translation>
            <numerusform>{n} página</numerusform>
            <numerusform>{n} páginas</numerusform>
        </translation>
    </message>
    <message>
        <source>What to practise</source>
        <translation>Qué practicar</translation>
    </message>
    <message>
        <source>lane</source>
        <translation>pista</translation>
    </message>
    <message>
        <source>Frame {frame}, ball {ball} ({bowler})</source>
        <translation>Cuadro {frame}, tiro {ball} ({bowler})</translation>
    </message>
    <message>
        <source>&amp;Who comes in</source>
        <translation>&amp;Quién entra</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Desde</translation>
    </message>
    <message>
        <source>{name} is bowling on another line.</source>
        <translation>{name} está jugando en otra línea.</translation>
    </message>
    <message>
        <source>{name} takes over from {bowler}. The game counts for nobody&apos;s average, but each frame counts for whoever bowled it.</source>
        <translation>{name} sustituye a {bowler}. La partida no cuenta para el promedio de nadie, pero cada cuadro cuenta para quien lo jugó.</translation>
    </message>
    <message>
        <source>The whole game is {name}&apos;s.</source>
        <translation>Toda la partida es de {name}.</translation>
    </message>
    <message>
        <source>Bowling balls of {name}</source>
        <translation>Bolas de {name}</translation>
    </message>
    <message>
        <source>Type or choose one</source>
        <translation>Escribe o elige una</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>La misma</translation>
    </message>
    <message>
        <source>&amp;Strike ball</source>
        <translation>Bola de &amp;strike</translation>
    </message>
    <message>
        <source>S&amp;pare ball</source>
        <translation>&amp;Bola de spare</translation>
    </message>
    <message>
        <source>&amp;From frame</source>
        <translation>Desde el &amp;cuadro</translation>
    </message>
    <message>
        <source>From frame {frame}: {balls}</source>
        <translation>Desde el cuadro {frame}: {balls}</translation>
    </message>
    <message>
        <source>no ball named</source>
        <translation>sin bola indicada</translation>
    </message>
    <message>
        <source>turkey</source>
        <translation>triple</translation>
    </message>
    <message>
        <source>Details of {name}</source>
        <translation>Detalles de {name}</translation>
    </message>
    <message>
        <source>From the book</source>
        <translation>Del libro</translation>
    </message>
    <message>
        <source>{n}, from the book</source>
        <translation>{n}, del libro</translation>
    </message>
    <message>
        <source>Without handicap</source>
        <translation>Sin hándicap</translation>
    </message>
    <message>
        <source>For a game without its frames</source>
        <translation>Partida sin sus cuadros</translation>
    </message>
    <message>
        <source>From the average</source>
        <translation>Según el promedio</translation>
    </message>
    <message>
        <source>&amp;Not counted in averages</source>
        <translation>No &amp;cuenta para los promedios</translation>
    </message>
    <message>
        <source>As the night has them</source>
        <translation>Las de la jornada</translation>
    </message>
    <message>
        <source>&amp;Team total</source>
        <translation>&amp;Total del equipo</translation>
    </message>
    <message>
        <source>Final &amp;score</source>
        <translation>Puntuación &amp;final</translation>
    </message>
    <message>
        <source>&amp;Who bowls</source>
        <translation>&amp;Quién juega</translation>
    </message>
    <message>
        <source>&amp;Lanes</source>
        <translation>&amp;Pistas</translation>
    </message>
    <message>
        <source>N&amp;ote on this game</source>
        <translation>&amp;Nota de esta partida</translation>
    </message>
    <message>
        <source>No game scores more than {most:,}.</source>
        <translation>Ninguna partida vale más de {most}.</translation>
    </message>
    <message>
        <source>Type the score that your league gives for a bowler who is not there.</source>
        <translation>Escribe la puntuación que tu liga da a un jugador ausente.</translation>
    </message>
    <message>
        <source>The score takes the place of this line&apos;s balls.</source>
        <translation>La puntuación sustituye a los tiros de esta línea.</translation>
    </message>
    <message>
        <source>These rules have no box for {balls}, which will be cleared.</source>
        <translation>Estas reglas no tienen casilla para {balls}, que se borrará.</translation>
    </message>
    <message>
        <source>The league gives the average, the handicap and an absent score. Change them in the League tab.</source>
        <translation>La liga fija el promedio, el hándicap y la puntuación de ausente. Cámbialos en la pestaña Liga.</translation>
    </message>
    <message>
        <source>The team&apos;s total</source>
        <translation>El total del equipo</translation>
    </message>
    <message>
        <source>The bowler</source>
        <translation>El jugador</translation>
    </message>
    <message>
        <source>A substitute</source>
        <translation>Un suplente</translation>
    </message>
    <message>
        <source>Nobody: absent</source>
        <translation>Nadie: ausente</translation>
    </message>
    <message>
        <source>Nobody: a vacant place</source>
        <translation>Nadie: puesto vacante</translation>
    </message>
    <message>
        <source>Name on line {line}</source>
        <translation>Nombre de la línea {line}</translation>
    </message>
    <message>
        <source>{bowler}, total</source>
        <translation>{bowler}, total</translation>
    </message>
    <message>
        <source>{bowler}, series</source>
        <translation>{bowler}, serie</translation>
    </message>
    <message>
        <source>{bowler}, score at frame {frame}: none yet</source>
        <translation>{bowler}, puntuación en el cuadro {frame}: aún no hay</translation>
    </message>
    <message>
        <source>{bowler}, score at frame {frame}: {score} so far</source>
        <translation>{bowler}, puntuación en el cuadro {frame}: {score} por ahora</translation>
    </message>
    <message>
        <source>{bowler}, score at frame {frame}: {score}</source>
        <translation>{bowler}, puntuación en el cuadro {frame}: {score}</translation>
    </message>
    <message>
        <source>Teams and line-up</source>
        <translation>Equipos y alineación</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Elige una</translation>
    </message>
    <message>
        <source>Team 1</source>
        <translation>Equipo 1</translation>
    </message>
    <message>
        <source>Team 2</source>
        <translation>Equipo 2</translation>
    </message>
    <message>
        <source>Both teams take turns on one &amp;lane</source>
        <translation>&amp;Los dos equipos se turnan en una pista</translation>
    </message>
    <message>
        <source>Start the &amp;next game with it</source>
        <translation>&amp;Empezar con ella la siguiente partida</translation>
    </message>
    <message>
        <source>&amp;Use a line-up again</source>
        <translation>&amp;Repetir una alineación</translation>
    </message>
    <message>
        <source>For a handicap, type it after a bowler or a team: Lily +40.</source>
        <translation>Para dar hándicap, escríbelo tras un jugador o un equipo: Lucía +40.</translation>
    </message>
    <message>
        <source>{names} (Baker)</source>
        <translation>{names} (Baker)</translation>
    </message>
    <message>
        <source>Night details</source>
        <translation>Detalles de la jornada</translation>
    </message>
    <message>
        <source>7, or 7-8 for a pair</source>
        <translation>7, o 7-8 para un par</translation>
    </message>
    <message>
        <source>&amp;Clear the names</source>
        <translation>Bo&amp;rrar los nombres</translation>
    </message>
    <message>
        <source>L&amp;anes</source>
        <translation>&amp;Pistas</translation>
    </message>
    <message>
        <source>O&amp;il pattern</source>
        <translation>Patrón de &amp;aceite</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>&amp;Nota</translation>
    </message>
    <message>
        <source>&amp;Base</source>
        <translation>&amp;Base</translation>
    </message>
    <message>
        <source>&amp;Percent</source>
        <translation>Por&amp;centaje</translation>
    </message>
    <message>
        <source>Averages come from this league&apos;s earlier games, or Bowler &gt; Details.</source>
        <translation>Los promedios salen de las partidas anteriores de esta liga, o de Jugador &gt; Detalles.</translation>
    </message>
    <message>
        <source>To give pins by hand, type them after a name: Lily +40.</source>
        <translation>Para dar bolos a mano, escríbelos tras un nombre: Lucía +40.</translation>
    </message>
    <message>
        <source>Type one lane, or a pair such as 7-8, with the lane of the first frame first.</source>
        <translation>Escribe una pista, o un par como 7-8, empezando por la del primer cuadro.</translation>
    </message>
    <message>
        <source>Pin {number} left standing</source>
        <translation>Bolo {number} en pie</translation>
    </message>
    <message>
        <source>Pin deck</source>
        <translation>Los bolos</translation>
    </message>
    <message>
        <source>Digits mark the pins left standing; 0 is the ten pin</source>
        <translation>Los dígitos marcan los bolos en pie; el 0 es el bolo 10</translation>
    </message>
    <message>
        <source>Type the pins left standing (0 is the ten pin), then Enter. Esc leaves the pins</source>
        <translation>Escribe los bolos en pie (el 0 es el bolo 10) y pulsa Intro. Esc sale de los bolos</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Strike</translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>Spare</translation>
    </message>
    <message>
        <source>Miss</source>
        <comment>a ball that takes no pins</comment>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>Foul</source>
        <translation>Falta</translation>
    </message>
    <message>
        <source>Take back</source>
        <comment>the last ball</comment>
        <translation>Borrar tiro</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>the ball, as marked</comment>
        <translation>Anotar</translation>
    </message>
    <message>
        <source>Type scores</source>
        <translation>Anotar puntuaciones</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>&amp;Partidas</translation>
    </message>
    <message>
        <source>Line {line}, game {number}</source>
        <translation>Línea {line}, partida {number}</translation>
    </message>
    <message>
        <source>A bowler</source>
        <translation>Un jugador</translation>
    </message>
    <message>
        <source>Enter goes to the next score. In an empty name, it saves them all.</source>
        <translation>Intro pasa a la siguiente puntuación. En un nombre vacío, las guarda todas.</translation>
    </message>
    <message>
        <source>{score} is too many: no game scores more than {most}.</source>
        <translation>{score} es demasiado: ninguna partida vale más de {most}.</translation>
    </message>
    <message>
        <source>{name} has two rows.</source>
        <translation>{name} tiene dos filas.</translation>
    </message>
    <message>
        <source>That night has game {number} of {name} already.</source>
        <translation>Esa jornada ya tiene la partida {number} de {name}.</translation>
    </message>
    <message>
        <source>{name} stands where a name is due.</source>
        <translation>Hay {name} donde debería ir un nombre.</translation>
    </message>
    <message>
        <source>strike</source>
        <translation>strike</translation>
    </message>
    <message>
        <source>spare</source>
        <translation>spare</translation>
    </message>
    <message>
        <source>foul</source>
        <translation>falta</translation>
    </message>
    <message>
        <source>split</source>
        <translation>split</translation>
    </message>
    <message>
        <source>simulated</source>
        <comment>a ball</comment>
        <translation>simulado</translation>
    </message>
    <message>
        <source>Name of {team}</source>
        <translation>Nombre de {team}</translation>
    </message>
    <message>
        <source>How {team} bowls</source>
        <translation>Cómo juega {team}</translation>
    </message>
    <message>
        <source>A line each</source>
        <translation>Una línea cada uno</translation>
    </message>
    <message>
        <source>Baker: a frame each</source>
        <translation>Baker: un cuadro cada uno</translation>
    </message>
    <message>
        <source>Only their total</source>
        <translation>Solo su total</translation>
    </message>
    <message>
        <source>Bowler {seat} of {team}</source>
        <translation>Jugador {seat} de {team}</translation>
    </message>
    <message>
        <source>To the other team</source>
        <translation>Al otro equipo</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>aún no hay</translation>
    </message>
    <message>
        <source>Break down by</source>
        <translation>Desglosar por</translation>
    </message>
    <message>
        <source>Break &amp;down by</source>
        <translation>&amp;Desglosar por</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Ordenar por</translation>
    </message>
    <message>
        <source>S&amp;ort by</source>
        <translation>&amp;Ordenar por</translation>
    </message>
    <message>
        <source>The arrow keys move through the chart</source>
        <translation>Las flechas del teclado recorren el gráfico</translation>
    </message>
    <message>
        <source>Games with the {leave} left</source>
        <translation>Partidas en las que quedó el {leave}</translation>
    </message>
    <message>
        <source>Open game</source>
        <translation>Abrir partida</translation>
    </message>
    <message>
        <source>Leaves, by the pins that they cost</source>
        <translation>Bolos en pie, según lo que cuestan</translation>
    </message>
    <message>
        <source>Show ga&amp;mes…</source>
        <translation>Ve&amp;r partidas…</translation>
    </message>
    <message>
        <source>The games in which the chosen leave was left</source>
        <translation>Las partidas en las que quedaron en pie los bolos elegidos</translation>
    </message>
    <message>
        <source>Kind of leave</source>
        <translation>Tipo de spare</translation>
    </message>
    <message>
        <source>Mark the pins left standing on the sheet&apos;s pin deck to see which leaves cost most</source>
        <translation>Marca en la hoja los bolos que quedan en pie para ver cuáles te cuestan más</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Comparar</translation>
    </message>
    <message>
        <source>Two bowlers, or two periods, side by side</source>
        <translation>Dos jugadores, o dos periodos, lado a lado</translation>
    </message>
    <message>
        <source>Sha&amp;red frames</source>
        <translation>Co&amp;mpartidos</translation>
    </message>
    <message>
        <source>Count a bowler&apos;s frames in Baker and other shared games</source>
        <translation>Contar los cuadros de un jugador en partidas Baker y otras compartidas</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Spread</source>
        <comment>of scores</comment>
        <translation>Distribución</translation>
    </message>
    <message>
        <source>By frame</source>
        <comment>the average</comment>
        <translation>Por cuadro</translation>
    </message>
    <message>
        <source>By game</source>
        <translation>Por partida</translation>
    </message>
    <message>
        <source>All figures</source>
        <translation>Todas las cifras</translation>
    </message>
    <message>
        <source>&amp;Save picture…</source>
        <translation>&amp;Guardar imagen…</translation>
    </message>
    <message>
        <source>This page, or a report for each bowler</source>
        <translation>Esta página, o un informe por jugador</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barra de herramientas</translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation>Se guardó {path}</translation>
    </message>
    <message>
        <source>{path} could not be written: {reason}.</source>
        <translation>No se pudo escribir {path}: {reason}.</translation>
    </message>
    <message>
        <source>bowlingqt manual</source>
        <translation>Manual de bowlingqt</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>bowlingqt {version}

A scorebook for ten-pin bowling, under the MIT licence.
It uses Qt and PySide6 under the LGPL, version 3.

Your games are kept in
{home}</source>
        <translation>bowlingqt {version}

Un libro de puntuaciones para el bowling de diez bolos, con licencia MIT.
Usa Qt y PySide6 con la licencia LGPL, versión 3.

Tus partidas se guardan en
{home}</translation>
    </message>
    <message>
        <source>Games are not saved. {reason} You can go on scoring.</source>
        <translation>Las partidas no se están guardando. {reason} Puedes seguir anotando.</translation>
    </message>
    <message>
        <source>Games are not saved. {reason} You can go on scoring; saving is tried again.</source>
        <translation>Las partidas no se están guardando. {reason} Puedes seguir anotando; se volverá a intentar.</translation>
    </message>
    <message numerus="yes">
        <source>{n} more can&apos;t be read.</source>
        <comment>{n:,} more can&apos;t be read.</comment>
        <translation>
            <numerusform>No se puede leer {n} más.</numerusform>
            <numerusform>No se pueden leer {n} más.</numerusform>
        </translation>
    </message>
    <message>
        <source>The book was damaged. It has been set aside as {name}, and a new one made of all that could be read.</source>
        <translation>El libro estaba dañado. Se ha apartado como {name}, y se ha creado uno nuevo con todo lo que se pudo leer.</translation>
    </message>
    <message>
        <source>The book&apos;s file was gone, and a new one has been begun.</source>
        <translation>El archivo del libro había desaparecido, y se ha empezado uno nuevo.</translation>
    </message>
    <message>
        <source>Another copy has taken the book&apos;s place. This sheet&apos;s games are written again.</source>
        <translation>Otra copia ha sustituido al libro. Las partidas de esta hoja se vuelven a guardar.</translation>
    </message>
    <message>
        <source>There is no sound backup.</source>
        <translation>No hay ninguna copia de seguridad en buen estado.</translation>
    </message>
    <message>
        <source>The best sound backup is from {time}.</source>
        <translation>La mejor copia en buen estado es del {time}.</translation>
    </message>
    <message numerus="yes">
        <source>It has {n} game that the book lacks.</source>
        <comment>It has {n:,} games that the book lacks.</comment>
        <translation>
            <numerusform>Tiene {n} partida que falta en el libro.</numerusform>
            <numerusform>Tiene {n} partidas que faltan en el libro.</numerusform>
        </translation>
    </message>
    <message>
        <source>before an import</source>
        <translation>antes de una importación</translation>
    </message>
    <message>
        <source>before an import was taken back</source>
        <translation>antes de revertir una importación</translation>
    </message>
    <message>
        <source>before a league was deleted</source>
        <translation>antes de eliminar una liga</translation>
    </message>
    <message>
        <source>before a restore</source>
        <translation>antes de una restauración</translation>
    </message>
    <message>
        <source>before an upgrade</source>
        <translation>antes de una actualización</translation>
    </message>
    <message>
        <source>before the book was deleted or replaced</source>
        <translation>antes de que se eliminara o sustituyera el libro</translation>
    </message>
    <message>
        <source>the best when the book was lost</source>
        <translation>la mejor cuando se perdió el libro</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automática</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>Temporada</translation>
    </message>
    <message>
        <source>Left or right lane</source>
        <translation>Pista izquierda o derecha</translation>
    </message>
    <message>
        <source>Lane {number}</source>
        <translation>Pista {number}</translation>
    </message>
    <message>
        <source>Left (odd lanes)</source>
        <translation>Izquierda (impares)</translation>
    </message>
    <message>
        <source>Right (even lanes)</source>
        <translation>Derecha (pares)</translation>
    </message>
    <message>
        <source>First ball</source>
        <comment>its average count</comment>
        <translation>Primer tiro</translation>
    </message>
    <message>
        <source>Strikes</source>
        <translation>Strikes</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>Spares</translation>
    </message>
    <message>
        <source>Single pins</source>
        <translation>Un solo bolo</translation>
    </message>
    <message>
        <source>Splits left</source>
        <translation>Splits dejados</translation>
    </message>
    <message>
        <source>Splits converted</source>
        <translation>Splits hechos</translation>
    </message>
    <message>
        <source>Filled frames</source>
        <translation>Cuadros cerrados</translation>
    </message>
    <message>
        <source>the gap between {name} and each other row is more than chance.</source>
        <translation>la diferencia entre {name} y cada una de las demás filas no se debe solo al azar.</translation>
    </message>
    <message>
        <source>{things} or {last}</source>
        <translation>{things} o {last}</translation>
    </message>
    <message>
        <source>the gap from {name} to {others} is too small for this sample to mean anything.</source>
        <translation>la diferencia entre {name} y {others} es demasiado pequeña para significar algo con esta muestra.</translation>
    </message>
    <message>
        <source>Shared frames count for the rates, but for nobody&apos;s games or average.</source>
        <translation>Los cuadros compartidos cuentan para los porcentajes, pero no para las partidas ni el promedio de nadie.</translation>
    </message>
    <message>
        <source>A game counts for a ball&apos;s average only if that ball began every frame.</source>
        <translation>Una partida cuenta para el promedio de una bola solo si esa bola abrió todos los cuadros.</translation>
    </message>
    <message>
        <source>A game on a pair counts for neither lane&apos;s average.</source>
        <translation>Una partida en un par de pistas no cuenta para el promedio de ninguna.</translation>
    </message>
    <message numerus="yes">
        <source>{n} game is in no row.</source>
        <comment>{n:,} games are in no row.</comment>
        <translation>
            <numerusform>{n} partida no está en ninguna fila.</numerusform>
            <numerusform>{n} partidas no están en ninguna fila.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} game differs from the book’s: see Differences.</source>
        <comment>{n:,} games differ from the book’s: see Differences.</comment>
        <translation>
            <numerusform>{n} partida difiere del libro: consulta Diferencias.</numerusform>
            <numerusform>{n} partidas difieren del libro: consulta Diferencias.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows with another row’s id, read as games of their own: {rows}.</source>
        <translation>Filas con el id de otra, leídas como partidas aparte: {rows}.</translation>
    </message>
    <message>
        <source>Rows that repeat another, and add no game: {rows}.</source>
        <translation>Filas que repiten otra y no añaden partidas: {rows}.</translation>
    </message>
    <message>
        <source>Importing also remembers which games both books have.</source>
        <translation>Al importar también se recuerda qué partidas tienen ambos libros.</translation>
    </message>
    <message>
        <source>Import {new:,} and update {taken:,}</source>
        <translation>Importar {new} y actualizar {taken}</translation>
    </message>
    <message numerus="yes">
        <source>Update {n} game</source>
        <comment>Update {n:,} games</comment>
        <translation>
            <numerusform>Actualizar {n} partida</numerusform>
            <numerusform>Actualizar {n} partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Import {n} game</source>
        <comment>Import {n:,} games</comment>
        <translation>
            <numerusform>Importar {n} partida</numerusform>
            <numerusform>Importar {n} partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Outlook, with handicap</source>
        <translation>Pronóstico, con hándicap</translation>
    </message>
    <message>
        <source>Outlook, without handicap</source>
        <translation>Pronóstico, sin hándicap</translation>
    </message>
    <message>
        <source>Chance of high game</source>
        <translation>Prob. de mejor partida</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Prob. de ganar</translation>
    </message>
    <message>
        <source>Chance of a best</source>
        <translation>Prob. de récord</translation>
    </message>
    <message>
        <source>Chance of {score}</source>
        <translation>Prob. de {score}</translation>
    </message>
    <message>
        <source>Tie</source>
        <comment>the game is tied</comment>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Vacant</source>
        <translation>Vacante</translation>
    </message>
    <message>
        <source>Team total</source>
        <translation>Total del equipo</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>Descansa</translation>
    </message>
    <message>
        <source>{bowler} has no earlier game to beat.</source>
        <translation>{bowler} no tiene una partida anterior que superar.</translation>
    </message>
    <message>
        <source>{bowler} has the high game.</source>
        <translation>{bowler} tiene la mejor partida.</translation>
    </message>
    <message>
        <source>{bowler} has won.</source>
        <translation>{bowler} ha ganado.</translation>
    </message>
    <message>
        <source>{bowler} can no longer be caught.</source>
        <translation>Ya nadie puede alcanzar a {bowler}.</translation>
    </message>
    <message>
        <source>{bowlers} and {last} have tied for first.</source>
        <translation>{bowlers} y {last} empatan en el primer puesto.</translation>
    </message>
    <message>
        <source>Nobody is bowling.</source>
        <translation>No está jugando nadie.</translation>
    </message>
    <message>
        <source>Based on {basis} ({bowler}). Point at a row for the others</source>
        <translation>Según {basis} ({bowler}). Señala una fila para ver los demás</translation>
    </message>
    <message>
        <source>Based on {basis}</source>
        <translation>Según {basis}</translation>
    </message>
    <message>
        <source>{bowler}: {status}.</source>
        <translation>{bowler}: {status}.</translation>
    </message>
    <message>
        <source>{bowler}: expected {expected}, likely {likely}, best {best}.</source>
        <translation>{bowler}: esperado {expected}, probable {likely}, máximo {best}.</translation>
    </message>
    <message>
        <source>Chance to tie: {chance}.</source>
        <translation>Probabilidad de empatar: {chance}.</translation>
    </message>
    <message>
        <source>Based on {basis}.</source>
        <translation>Según {basis}.</translation>
    </message>
    <message>
        <source>Chance of high game: {chance}.</source>
        <translation>Probabilidad de mejor partida: {chance}.</translation>
    </message>
    <message>
        <source>Chance to win: {chance}.</source>
        <translation>Probabilidad de ganar: {chance}.</translation>
    </message>
    <message>
        <source>Chance of a best: {chance}.</source>
        <translation>Probabilidad de récord: {chance}.</translation>
    </message>
    <message>
        <source>Chance of {score}: {chance}.</source>
        <translation>Probabilidad de {score}: {chance}.</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>ausente</translation>
    </message>
    <message>
        <source>vacant</source>
        <translation>vacante</translation>
    </message>
    <message>
        <source>substitute</source>
        <comment>bowled in another&apos;s place</comment>
        <translation>suplente</translation>
    </message>
    <message>
        <source>team total</source>
        <translation>total del equipo</translation>
    </message>
    <message>
        <source>Baker</source>
        <comment>a game whose frames a team bowls in turn</comment>
        <translation>Baker</translation>
    </message>
    <message>
        <source>shared</source>
        <comment>a game</comment>
        <translation>compartida</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>sin terminar</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>no cuenta</translation>
    </message>
    <message>
        <source>simulated</source>
        <comment>a game</comment>
        <translation>simulada</translation>
    </message>
    <message>
        <source>score only</source>
        <translation>solo puntuación</translation>
    </message>
    <message numerus="yes">
        <source>Lane {lanes}</source>
        <comment>Lanes {lanes}</comment>
        <translation>
            <numerusform>Pista {lanes}</numerusform>
            <numerusform>Pistas {lanes}</numerusform>
        </translation>
    </message>
    <message>
        <source>That makes game {number} of {night}.</source>
        <translation>Será la partida {number} de {night}.</translation>
    </message>
    <message>
        <source>That makes games {first} to {last} of {night}.</source>
        <translation>Serán las partidas {first} a {last} de {night}.</translation>
    </message>
    <message numerus="yes">
        <source>The file names no bowler for {n} game. Who bowled?</source>
        <comment>The file names no bowler for {n:,} games. Who bowled?</comment>
        <translation>
            <numerusform>El archivo no indica el jugador de {n} partida. ¿Quién jugó?</numerusform>
            <numerusform>El archivo no indica el jugador de {n} partidas. ¿Quién jugó?</numerusform>
        </translation>
    </message>
    <message>
        <source>In dates such as {date}, does the month, the day or the year come first?</source>
        <translation>En fechas como {date}, ¿va primero el mes, el día o el año?</translation>
    </message>
    <message>
        <source>In dates such as {date}, does the month or the day come first?</source>
        <translation>En fechas como {date}, ¿va primero el mes o el día?</translation>
    </message>
    <message>
        <source>No games found</source>
        <translation>No se encontraron partidas</translation>
    </message>
    <message numerus="yes">
        <source>{n} new</source>
        <comment>{n:,} new</comment>
        <translation>
            <numerusform>{n} nueva</numerusform>
            <numerusform>{n} nuevas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} already in the book</source>
        <comment>{n:,} already in the book</comment>
        <translation>
            <numerusform>{n} ya en el libro</numerusform>
            <numerusform>{n} ya en el libro</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} left out for problems</source>
        <comment>{n:,} left out for problems</comment>
        <translation>
            <numerusform>{n} omitida por problemas</numerusform>
            <numerusform>{n} omitidas por problemas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found {n} game: {parts}</source>
        <comment>Found {n:,} games: {parts}</comment>
        <translation>
            <numerusform>{n} partida encontrada: {parts}</numerusform>
            <numerusform>{n} partidas encontradas: {parts}</numerusform>
        </translation>
    </message>
    <message>
        <source>Worksheets passed over: {names}.</source>
        <translation>Hojas omitidas: {names}.</translation>
    </message>
    <message>
        <source>Rows without a game: {rows}.</source>
        <translation>Filas sin partida: {rows}.</translation>
    </message>
    <message numerus="yes">
        <source>Without a date: {n} game.</source>
        <comment>Without a date: {n:,} games.</comment>
        <translation>
            <numerusform>Sin fecha: {n} partida.</numerusform>
            <numerusform>Sin fecha: {n} partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns are read as you corrected them before.</source>
        <translation>Las columnas se leen como las corregiste antes.</translation>
    </message>
    <message>
        <source>Guessed, with nothing in the file to confirm it: {guesses}</source>
        <translation>Suposición, sin nada en el archivo que lo confirme: {guesses}</translation>
    </message>
    <message>
        <source>{reason} Correct the columns, or keep the games with problems.</source>
        <translation>{reason} Corrige las columnas, o conserva las partidas con problemas.</translation>
    </message>
    <message>
        <source>{worksheet}, frame {frame}: {cause}</source>
        <translation>{worksheet}, cuadro {frame}: {cause}</translation>
    </message>
    <message>
        <source>frame {frame}: {cause}</source>
        <translation>cuadro {frame}: {cause}</translation>
    </message>
    <message>
        <source>one</source>
        <comment>pin</comment>
        <translation>un</translation>
    </message>
    <message>
        <source>two</source>
        <comment>pins</comment>
        <translation>dos</translation>
    </message>
    <message>
        <source>three</source>
        <comment>pins</comment>
        <translation>tres</translation>
    </message>
    <message>
        <source>four</source>
        <comment>pins</comment>
        <translation>cuatro</translation>
    </message>
    <message>
        <source>five</source>
        <comment>pins</comment>
        <translation>cinco</translation>
    </message>
    <message>
        <source>six</source>
        <comment>pins</comment>
        <translation>seis</translation>
    </message>
    <message>
        <source>seven</source>
        <comment>pins</comment>
        <translation>siete</translation>
    </message>
    <message>
        <source>eight</source>
        <comment>pins</comment>
        <translation>ocho</translation>
    </message>
    <message>
        <source>nine</source>
        <comment>pins</comment>
        <translation>nueve</translation>
    </message>
    <message>
        <source>ten</source>
        <comment>pins</comment>
        <translation>diez</translation>
    </message>
    <message>
        <source>Type {counts}, X for a strike or F for a foul</source>
        <translation>Escribe {counts}, X para strike o F para falta</translation>
    </message>
    <message>
        <source>Type {counts}, / for a spare or F for a foul</source>
        <translation>Escribe {counts}, / para spare o F para falta</translation>
    </message>
    <message>
        <source>“{mark}” is not a ball.</source>
        <translation>«{mark}» no es un tiro.</translation>
    </message>
    <message numerus="yes">
        <source>{mark} is too many: only {count} pin stands.</source>
        <comment>{mark} is too many: only {count} pins stand.</comment>
        <translation>
            <numerusform>{mark} es demasiado: solo queda {count} bolo en pie.</numerusform>
            <numerusform>{mark} es demasiado: solo quedan {count} bolos en pie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only a first ball can be a strike.</source>
        <translation>Solo un primer tiro puede ser strike.</translation>
    </message>
    <message>
        <source>A first ball can&apos;t be a spare.</source>
        <translation>Un primer tiro no puede ser spare.</translation>
    </message>
    <message>
        <source>Nobody is left to bowl. Add a bowler, or bring one back in</source>
        <translation>No queda nadie por jugar. Añade un jugador, o haz que vuelva alguno</translation>
    </message>
    <message numerus="yes">
        <source>Frame {frame}, ball {ball}: {count} pin stands.</source>
        <comment>Frame {frame}, ball {ball}: {count} pins stand.</comment>
        <translation>
            <numerusform>Cuadro {frame}, tiro {ball}: {count} bolo en pie.</numerusform>
            <numerusform>Cuadro {frame}, tiro {ball}: {count} bolos en pie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stay on this line is on</source>
        <translation>Seguir en esta línea está activado</translation>
    </message>
    <message>
        <source>{bowler}, then {next}</source>
        <translation>{bowler}, luego {next}</translation>
    </message>
    <message>
        <source>Press Enter to type the total of {team}</source>
        <translation>Pulsa Intro para escribir el total de {team}</translation>
    </message>
    <message>
        <source>Enter starts the next game; Backspace takes back the last ball</source>
        <translation>Intro empieza la siguiente partida; Retroceso borra el último tiro</translation>
    </message>
    <message>
        <source>A perfect game!</source>
        <translation>¡Partida perfecta!</translation>
    </message>
    <message>
        <source>Final score {total}.</source>
        <translation>Puntuación final: {total}.</translation>
    </message>
    <message>
        <source>The game is finished.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>The league has all of this already.</source>
        <translation>La liga ya tiene todo esto.</translation>
    </message>
    <message>
        <source>Nothing is stored until you press Import, and the book is backed up first.</source>
        <translation>No se guarda nada hasta que pulses Importar, y antes se hace una copia de seguridad del libro.</translation>
    </message>
    <message numerus="yes">
        <source>{n} problem: what can&apos;t be read is left out.</source>
        <comment>{n:,} problems: what can&apos;t be read is left out.</comment>
        <translation>
            <numerusform>{n} problema: se omite lo que no se puede leer.</numerusform>
            <numerusform>{n} problemas: se omite lo que no se puede leer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Say whether &quot;{date}&quot; has the month or the day first.</source>
        <translation>Indica si en «{date}» va primero el mes o el día.</translation>
    </message>
    <message>
        <source>Say for each close name whether it is the known one.</source>
        <translation>Indica para cada nombre parecido si es el ya conocido.</translation>
    </message>
    <message>
        <source>{number} becomes {team}.</source>
        <translation>{number} pasa a ser {team}.</translation>
    </message>
    <message>
        <source>The settings become those of the file.</source>
        <translation>La configuración pasa a ser la del archivo.</translation>
    </message>
    <message>
        <source>Roster of {team}: {bowlers}.</source>
        <translation>Plantilla de {team}: {bowlers}.</translation>
    </message>
    <message>
        <source>Another entering average, group or cap: {bowlers}.</source>
        <translation>Cambia el promedio inicial, el grupo o el tope: {bowlers}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} match is new in the schedule.</source>
        <comment>{n:,} matches are new in the schedule.</comment>
        <translation>
            <numerusform>{n} encuentro nuevo en el calendario.</numerusform>
            <numerusform>{n} encuentros nuevos en el calendario.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} adjustment is new or corrected.</source>
        <comment>{n:,} adjustments are new or corrected.</comment>
        <translation>
            <numerusform>{n} ajuste nuevo o corregido.</numerusform>
            <numerusform>{n} ajustes nuevos o corregidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganados</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidos</translation>
    </message>
    <message>
        <source>Unearned</source>
        <translation>No logrados</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>% ganado</translation>
    </message>
    <message>
        <source>Last match</source>
        <translation>Último encuentro</translation>
    </message>
    <message>
        <source>{points} against {opponent}</source>
        <translation>{points} contra {opponent}</translation>
    </message>
    <message>
        <source>Roll-off due</source>
        <translation>Falta el desempate</translation>
    </message>
    <message>
        <source>The whole season</source>
        <translation>Toda la temporada</translation>
    </message>
    <message>
        <source>Part {part}: weeks {first} to {last}</source>
        <translation>Fase {part}: semanas {first} a {last}</translation>
    </message>
    <message>
        <source>Team or bowler</source>
        <translation>Equipo o jugador</translation>
    </message>
    <message>
        <source>Team and bowlers</source>
        <translation>Equipo y jugadores</translation>
    </message>
    <message>
        <source>Next average</source>
        <translation>Próximo promedio</translation>
    </message>
    <message>
        <source>No lanes</source>
        <translation>Sin pistas</translation>
    </message>
    <message>
        <source>Lanes {odd}-{even}</source>
        <translation>Pistas {odd}-{even}</translation>
    </message>
    <message>
        <source>{team} v {opponent}</source>
        <translation>{team} vs. {opponent}</translation>
    </message>
    <message>
        <source>{match} (missing)</source>
        <translation>{match} (falta)</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Completa</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Sin encuentros</translation>
    </message>
    <message numerus="yes">
        <source>{n} match missing</source>
        <comment>{n} matches missing</comment>
        <translation>
            <numerusform>Falta {n} encuentro</numerusform>
            <numerusform>Faltan {n} encuentros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} week off</source>
        <comment>{n} weeks off</comment>
        <translation>
            <numerusform>{n} semana libre</numerusform>
            <numerusform>{n} semanas libres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Series of {n}</source>
        <comment>Series of {n:,}</comment>
        <translation>
            <numerusform>Serie de {n}</numerusform>
            <numerusform>Serie de {n}</numerusform>
        </translation>
    </message>
    <message>
        <source>No total yet</source>
        <translation>Aún sin total</translation>
    </message>
    <message>
        <source>No odds for the series without the total of {team} in game {number}.</source>
        <translation>No hay probabilidades de la serie sin el total de {team} en la partida {number}.</translation>
    </message>
    <message>
        <source>{bowler} is sitting out, and adds no more pins.</source>
        <translation>{bowler} descansa y no suma más bolos.</translation>
    </message>
    <message>
        <source>{team}: expected {expected}, likely {likely}, best {best}.</source>
        <translation>{team}: esperado {expected}, probable {likely}, máximo {best}.</translation>
    </message>
    <message>
        <source>Chance to win this game: {chance}.</source>
        <translation>Probabilidad de ganar esta partida: {chance}.</translation>
    </message>
    <message>
        <source>{series}: expected {expected}, likely {likely}.</source>
        <translation>{series}: esperado {expected}, probable {likely}.</translation>
    </message>
    <message>
        <source>Chance to win the series: {chance}.</source>
        <translation>Probabilidad de ganar la serie: {chance}.</translation>
    </message>
    <message>
        <source>No odds until the total of {team} is typed.</source>
        <translation>No hay probabilidades hasta que se escriba el total de {team}.</translation>
    </message>
    <message>
        <source>The game is tied at {pins}.</source>
        <translation>La partida está empatada a {pins}.</translation>
    </message>
    <message>
        <source>{team} won by {pins}.</source>
        <translation>{team} ganó por {pins}.</translation>
    </message>
    <message>
        <source>{team} can no longer be caught.</source>
        <translation>Ya nadie puede alcanzar a {team}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} more pin wins it for {team}.</source>
        <comment>{n:,} more pins win it for {team}.</comment>
        <translation>
            <numerusform>Con {n} bolo más gana {team}.</numerusform>
            <numerusform>Con {n} bolos más gana {team}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{team} can do no better than tie.</source>
        <translation>{team} solo puede aspirar al empate.</translation>
    </message>
    <message>
        <source>Too close to call.</source>
        <translation>Está muy igualado.</translation>
    </message>
    <message>
        <source>It looks like {team}, by about {pins}.</source>
        <translation>Parece que gana {team}, por unos {pins}.</translation>
    </message>
    <message>
        <source>The series goes to {team}.</source>
        <translation>La serie es para {team}.</translation>
    </message>
    <message>
        <source>The series is tied at {pins}.</source>
        <translation>La serie está empatada a {pins}.</translation>
    </message>
    <message>
        <source>The same goes for the series.</source>
        <translation>Lo mismo vale para la serie.</translation>
    </message>
    <message>
        <source>For the series: {advice}</source>
        <translation>Para la serie: {advice}</translation>
    </message>
    <message>
        <source>Makeable</source>
        <comment>leaves of several pins that are no splits</comment>
        <translation>Varios bolos</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>Splits</translation>
    </message>
    <message>
        <source>{number} pin</source>
        <translation>bolo {number}</translation>
    </message>
    <message>
        <source>▲ better: {made} of last {tried}</source>
        <translation>▲ mejor: {made} de los últimos {tried}</translation>
    </message>
    <message>
        <source>steady: {made} of last {tried}</source>
        <translation>estable: {made} de los últimos {tried}</translation>
    </message>
    <message>
        <source>▼ worse: {made} of last {tried}</source>
        <translation>▼ peor: {made} de los últimos {tried}</translation>
    </message>
    <message>
        <source>Made {made:,} of {tried:,}, {share}</source>
        <translation>Convertidos {made} de {tried}, {share}</translation>
    </message>
    <message>
        <source>Start with the {leave}: missed {missed:,} of {tried:,}</source>
        <translation>Empieza por el {leave}: fallaste {missed} de {tried}</translation>
    </message>
    <message>
        <source>Leave fewer with the first ball, and take the count</source>
        <translation>Deja menos con el primer tiro, y asegura los bolos que puedas</translation>
    </message>
    <message>
        <source>Perfect game</source>
        <translation>Partida perfecta</translation>
    </message>
    <message>
        <source>Personal best</source>
        <translation>Récord personal</translation>
    </message>
    <message>
        <source>Clean game</source>
        <translation>Partida limpia</translation>
    </message>
    <message>
        <source>1st</source>
        <comment>place</comment>
        <translation>1.º</translation>
    </message>
    <message>
        <source>2nd</source>
        <comment>place</comment>
        <translation>2.º</translation>
    </message>
    <message>
        <source>3rd</source>
        <comment>place</comment>
        <translation>3.º</translation>
    </message>
    <message>
        <source>{place}th</source>
        <translation>{place}.º</translation>
    </message>
    <message>
        <source>on average</source>
        <translation>en su promedio</translation>
    </message>
    <message>
        <source>{pins} over avg</source>
        <translation>{pins} sobre prom.</translation>
    </message>
    <message>
        <source>{pins} under avg</source>
        <translation>{pins} bajo prom.</translation>
    </message>
    <message>
        <source>300! A perfect game!</source>
        <translation>¡300! ¡Partida perfecta!</translation>
    </message>
    <message>
        <source>A clean game!</source>
        <translation>¡Partida limpia!</translation>
    </message>
    <message>
        <source>300! A perfect game for {bowler}!</source>
        <translation>¡300! ¡Partida perfecta de {bowler}!</translation>
    </message>
    <message>
        <source>{total} is a personal best for {bowler}!</source>
        <translation>¡{total} es récord personal de {bowler}!</translation>
    </message>
    <message>
        <source>A clean game for {bowler}!</source>
        <translation>¡Partida limpia de {bowler}!</translation>
    </message>
    <message numerus="yes">
        <source>{n} strike in a row!</source>
        <comment>{n} strikes in a row!</comment>
        <translation>
            <numerusform>¡{n} strike seguido!</numerusform>
            <numerusform>¡{n} strikes seguidos!</numerusform>
        </translation>
    </message>
    <message>
        <source>A turkey!</source>
        <translation>¡Un triple!</translation>
    </message>
    <message>
        <source>A turkey for {bowler}!</source>
        <translation>¡Triple de {bowler}!</translation>
    </message>
    <message numerus="yes">
        <source>{n} strike in a row for {bowler}!</source>
        <comment>{n} strikes in a row for {bowler}!</comment>
        <translation>
            <numerusform>¡{n} strike seguido de {bowler}!</numerusform>
            <numerusform>¡{n} strikes seguidos de {bowler}!</numerusform>
        </translation>
    </message>
    <message>
        <source>A tie at {total:,}: {names}</source>
        <translation>Empate a {total}: {names}</translation>
    </message>
    <message>
        <source>Winners: {team}, {total:,} to {other:,}</source>
        <translation>Gana {team}, {total} a {other}</translation>
    </message>
    <message>
        <source>{bowler} wins with {total}, handicap included</source>
        <translation>Gana {bowler} con {total}, hándicap incluido</translation>
    </message>
    <message>
        <source>{bowler} wins with {total}</source>
        <translation>Gana {bowler} con {total}</translation>
    </message>
    <message>
        <source>{team} in all: {total:,}</source>
        <translation>{team} en total: {total}</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Partidas ganadas</translation>
    </message>
    <message>
        <source>Champion of the night</source>
        <translation>Gana la jornada</translation>
    </message>
    <message>
        <source>Champion so far</source>
        <translation>Líder por ahora</translation>
    </message>
    <message>
        <source>{names} ({total:,})</source>
        <translation>{names} ({total})</translation>
    </message>
    <message>
        <source>Across each bowler&apos;s series</source>
        <translation>La serie de cada jugador, en horizontal</translation>
    </message>
    <message>
        <source>Down each game, team by team</source>
        <translation>Cada partida en vertical, equipo por equipo</translation>
    </message>
    <message>
        <source>Down each game, both teams</source>
        <translation>Cada partida en vertical, ambos equipos</translation>
    </message>
    <message>
        <source>done, {points}</source>
        <translation>completo, {points}</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>empezado</translation>
    </message>
    <message>
        <source>on {date}</source>
        <translation>el {date}</translation>
    </message>
    <message>
        <source>missing</source>
        <comment>a match without scores</comment>
        <translation>falta</translation>
    </message>
    <message>
        <source>Nobody yet</source>
        <translation>Nadie aún</translation>
    </message>
    <message>
        <source>substitute</source>
        <translation>suplente</translation>
    </message>
    <message>
        <source>sub</source>
        <comment>short for substitute</comment>
        <translation>supl.</translation>
    </message>
    <message>
        <source>{pins} is far from the average of {bowler}, {average}.</source>
        <translation>{pins} queda lejos del promedio de {bowler}, {average}.</translation>
    </message>
    <message>
        <source>{team}, game {number}: {pins}, and {total} with handicap.</source>
        <translation>{team}, partida {number}: {pins}, y {total} con hándicap.</translation>
    </message>
    <message>
        <source>Unearned by {team}: {points}.</source>
        <translation>No logrados por {team}: {points}.</translation>
    </message>
    <message>
        <source>If this match was postponed, give its day (Ctrl+D), so that no later week changes.</source>
        <translation>Si este encuentro se aplazó, indica su día (Ctrl+D), para que no cambie ninguna semana posterior.</translation>
    </message>
    <message>
        <source>Type the name of this place&apos;s bowler and Enter, or V for a vacancy.</source>
        <translation>Escribe el nombre del jugador de este puesto y pulsa Intro, o V para vacante.</translation>
    </message>
    <message>
        <source>Type a score, A for absent, V for vacant, or a substitute&apos;s name. A score under 100 ends with Enter.</source>
        <translation>Escribe una puntuación, A (ausente), V (vacante) o un suplente. Si es menor de 100, pulsa Intro.</translation>
    </message>
    <message>
        <source>Type a few letters of the bowler&apos;s name.</source>
        <translation>Escribe algunas letras del nombre del jugador.</translation>
    </message>
    <message>
        <source>{name} (new)</source>
        <translation>{name} (nuevo)</translation>
    </message>
    <message>
        <source>Enter: {name}</source>
        <translation>Intro: {name}</translation>
    </message>
    <message>
        <source>Down: {names}</source>
        <translation>Abajo: {names}</translation>
    </message>
    <message>
        <source>Shift+Enter: for this game only</source>
        <translation>Mayús+Intro: solo en esta partida</translation>
    </message>
    <message>
        <source>Games a night</source>
        <translation>Partidas por jornada</translation>
    </message>
    <message>
        <source>Bowlers a team</source>
        <translation>Jugadores por equipo</translation>
    </message>
    <message>
        <source>First lane</source>
        <translation>Primera pista</translation>
    </message>
    <message>
        <source>Split season</source>
        <translation>Temporada en fases</translation>
    </message>
    <message>
        <source>Negative handicap</source>
        <translation>Hándicap negativo</translation>
    </message>
    <message>
        <source>Entering average holds</source>
        <translation>El promedio inicial vale</translation>
    </message>
    <message>
        <source>Absent: pins under</source>
        <translation>Descuento por ausencia</translation>
    </message>
    <message>
        <source>Vacancy score</source>
        <translation>Puntuación de vacante</translation>
    </message>
    <message>
        <source>Team&apos;s points</source>
        <translation>Puntos del equipo</translation>
    </message>
    <message>
        <source>Bowler&apos;s points</source>
        <translation>Puntos del jugador</translation>
    </message>
    <message>
        <source>Against a bye: pins under</source>
        <translation>Margen sin rival</translation>
    </message>
    <message>
        <source>Games of {pins} make a series of {series}.</source>
        <translation>Partidas de {pins} dan una serie de {series}.</translation>
    </message>
    <message>
        <source>A match has {scores} scores. A roster may be longer than the line-up.</source>
        <translation>Un encuentro tiene {scores} puntuaciones. La plantilla puede superar la alineación.</translation>
    </message>
    <message>
        <source>The league bowls on lanes {first} to {last}.</source>
        <translation>La liga juega en las pistas {first} a {last}.</translation>
    </message>
    <message>
        <source>An absent bowler with an average of {average} scores {pins}.</source>
        <translation>Un ausente con promedio de {average} anota {pins}.</translation>
    </message>
    <message>
        <source>An empty place scores {pins}, with a handicap of {handicap}.</source>
        <translation>Un puesto vacío anota {pins}, con un hándicap de {handicap}.</translation>
    </message>
    <message>
        <source>A team that wins all gets {sum}.</source>
        <translation>Un equipo que lo gana todo obtiene {sum}.</translation>
    </message>
    <message>
        <source>A bowler who beats the one opposite in all gets {sum}.</source>
        <translation>Quien vence en todo a su rival directo obtiene {sum}.</translation>
    </message>
    <message>
        <source>Bowlers win no points of their own.</source>
        <translation>Los jugadores no ganan puntos propios.</translation>
    </message>
    <message>
        <source>Averages that add up to {averages} earn a game&apos;s points with {pins} or more.</source>
        <translation>Con promedios que suman {averages}, una partida puntúa desde {pins}.</translation>
    </message>
    <message>
        <source>{points} points: match play, teams {game} and {series}</source>
        <translation>{points} puntos: match play, equipos {game} y {series}</translation>
    </message>
    <message>
        <source>{points} points: {game} a game, {series} for the series</source>
        <translation>{points} puntos: {game} por partida, {series} por la serie</translation>
    </message>
    <message>
        <source>A match is for {points} points. A tie gives half to each.</source>
        <translation>Un encuentro reparte {points} puntos. Un empate da la mitad a cada uno.</translation>
    </message>
    <message>
        <source>With no teams yet, the league takes them from the tables that you import.</source>
        <translation>Sin equipos todavía, la liga los toma de las tablas que importes.</translation>
    </message>
    <message numerus="yes">
        <source>Every two teams meet in {n} week.</source>
        <comment>Every two teams meet once in {n} weeks.</comment>
        <translation>
            <numerusform>Todos se enfrentan a todos en {n} semana.</numerusform>
            <numerusform>Todos se enfrentan a todos en {n} semanas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each week one team has the bye.</source>
        <translation>Cada semana un equipo queda sin rival.</translation>
    </message>
    <message>
        <source>The last night is {date}.</source>
        <translation>La última jornada es el {date}.</translation>
    </message>
    <message>
        <source>One set of standings. Or type the week that begins a second half.</source>
        <translation>Una sola clasificación. O escribe la semana en que empieza la segunda fase.</translation>
    </message>
    <message>
        <source>Part 1 is weeks 1 to {last}. The standings begin again in week {weeks}.</source>
        <translation>La fase 1 son las semanas 1 a {last}. La clasificación se reinicia en la semana {weeks}.</translation>
    </message>
    <message>
        <source>Entering averages are not used.</source>
        <translation>No se usan promedios iniciales.</translation>
    </message>
    <message numerus="yes">
        <source>It holds for a bowler&apos;s first night. Then the league&apos;s own pins count.</source>
        <comment>It holds for a bowler&apos;s first {n} nights. Then the league&apos;s own pins count.</comment>
        <translation>
            <numerusform>Vale la primera jornada del jugador. Luego cuentan los bolos de la liga.</numerusform>
            <numerusform>Vale las primeras {n} jornadas del jugador. Luego cuentan los bolos de la liga.</numerusform>
        </translation>
    </message>
    <message>
        <source>Scratch: the pins alone count.</source>
        <translation>Scratch: solo cuentan los bolos.</translation>
    </message>
    <message>
        <source>There is no handicap to limit.</source>
        <translation>No hay hándicap que limitar.</translation>
    </message>
    <message>
        <source>There is no handicap to go below 0.</source>
        <translation>No hay hándicap que pueda bajar de 0.</translation>
    </message>
    <message>
        <source>A team whose averages add up to {gap} less gets {pins} a game.</source>
        <translation>Un equipo cuyos promedios suman {gap} menos recibe {pins} por partida.</translation>
    </message>
    <message>
        <source>The stronger team gets 0, and loses no pins.</source>
        <translation>El equipo más fuerte recibe 0 y no pierde bolos.</translation>
    </message>
    <message>
        <source>An average of {average} gets {pins} a game.</source>
        <translation>Un promedio de {average} recibe {pins} por partida.</translation>
    </message>
    <message>
        <source>sitting out</source>
        <translation>descansa</translation>
    </message>
    <message>
        <source>sub</source>
        <comment>a substitute</comment>
        <translation>supl.</translation>
    </message>
    <message>
        <source>Baker</source>
        <comment>a game whose frames go round the team</comment>
        <translation>Baker</translation>
    </message>
    <message>
        <source>avg {average}</source>
        <translation>prom. {average}</translation>
    </message>
    <message>
        <source>hcp {handicap}</source>
        <translation>hcp {handicap}</translation>
    </message>
    <message>
        <source>The team&apos;s total is to come</source>
        <translation>Falta el total del equipo</translation>
    </message>
    <message>
        <source>Absent, not counted</source>
        <translation>Ausente, no cuenta</translation>
    </message>
    <message>
        <source>Vacant place</source>
        <translation>Puesto vacante</translation>
    </message>
    <message>
        <source>Score without frames</source>
        <translation>Puntuación sin cuadros</translation>
    </message>
    <message>
        <source>Score without frames, not counted</source>
        <translation>Puntuación sin cuadros, no cuenta</translation>
    </message>
    <message>
        <source>{total} with hcp</source>
        <translation>{total} con hcp</translation>
    </message>
    <message>
        <source>Lanes {first} and {second}</source>
        <translation>Pistas {first} y {second}</translation>
    </message>
    <message>
        <source>Game {number} of the series</source>
        <translation>Partida {number} de la serie</translation>
    </message>
    <message>
        <source>No handicap for {names}: type an average under Bowler &gt; Details</source>
        <translation>Sin hándicap para {names}: escribe un promedio en Jugador &gt; Detalles</translation>
    </message>
    <message numerus="yes">
        <source>The finished game stays in History.</source>
        <comment>The {n} finished games stay in History.</comment>
        <translation>
            <numerusform>La partida terminada queda en el Historial.</numerusform>
            <numerusform>Las {n} partidas terminadas quedan en el Historial.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The unfinished game can be restored from History&apos;s deleted games.</source>
        <comment>{n} unfinished games are in History&apos;s deleted games.</comment>
        <translation>
            <numerusform>La partida sin terminar se puede restaurar desde las eliminadas del Historial.</numerusform>
            <numerusform>Las {n} partidas sin terminar se pueden restaurar desde las eliminadas del Historial.</numerusform>
        </translation>
    </message>
    <message>
        <source>{marks} in frame {frame}</source>
        <translation>{marks} en el cuadro {frame}</translation>
    </message>
    <message>
        <source>Cleared what no longer fits: {balls}. Undo brings it back</source>
        <translation>Se borró lo que ya no encaja: {balls}. Deshacer lo recupera</translation>
    </message>
    <message>
        <source>{made:,} of {tried:,}</source>
        <translation>{made} de {tried}</translation>
    </message>
    <message>
        <source>made {made:,} of {tried:,}</source>
        <translation>convertidos {made} de {tried}</translation>
    </message>
    <message>
        <source>none lost</source>
        <translation>nada perdido</translation>
    </message>
    <message numerus="yes">
        <source>{n} pin lost</source>
        <comment>{n:,} pins lost</comment>
        <translation>
            <numerusform>{n} bolo perdido</numerusform>
            <numerusform>{n} bolos perdidos</numerusform>
        </translation>
    </message>
    <message>
        <source>totals only</source>
        <translation>solo totales</translation>
    </message>
    <message>
        <source>no games</source>
        <translation>sin partidas</translation>
    </message>
    <message>
        <source>no whole games</source>
        <translation>sin partidas completas</translation>
    </message>
    <message numerus="yes">
        <source>{n} pin, {games}</source>
        <comment>{n:,} pins, {games}</comment>
        <translation>
            <numerusform>{n} bolo, {games}</numerusform>
            <numerusform>{n} bolos, {games}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n}-game series {pins:,}</source>
        <comment>{n}-game series {pins:,}</comment>
        <translation>
            <numerusform>serie de {n}: {pins}</numerusform>
            <numerusform>serie de {n}: {pins}</numerusform>
        </translation>
    </message>
    <message>
        <source>low game {score}</source>
        <translation>peor partida {score}</translation>
    </message>
    <message>
        <source>Games of {score}</source>
        <translation>Partidas de {score}</translation>
    </message>
    <message numerus="yes">
        <source>{n} series of {pins}</source>
        <comment>{n:,} series of {pins}</comment>
        <translation>
            <numerusform>{n} serie de {pins}</numerusform>
            <numerusform>{n} series de {pins}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in {n} game</source>
        <comment>in {n:,} games</comment>
        <translation>
            <numerusform>en {n} partida</numerusform>
            <numerusform>en {n} partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} frame</source>
        <comment>{n:,} frames</comment>
        <translation>
            <numerusform>{n} cuadro</numerusform>
            <numerusform>{n} cuadros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{games} and {n} more frame</source>
        <comment>{games} and {n:,} more frames</comment>
        <translation>
            <numerusform>{games} y {n} cuadro más</numerusform>
            <numerusform>{games} y {n} cuadros más</numerusform>
        </translation>
    </message>
    <message>
        <source>No whole games here, only frames. They count for strikes, spares and leaves</source>
        <translation>Aquí no hay partidas completas, solo cuadros. Cuentan para strikes, spares y bolos en pie</translation>
    </message>
    <message>
        <source>Pinfall</source>
        <translation>Bolos derribados</translation>
    </message>
    <message>
        <source>Low game</source>
        <translation>Peor partida</translation>
    </message>
    <message numerus="yes">
        <source>High series of {n} game</source>
        <comment>High series of {n} games</comment>
        <translation>
            <numerusform>Mejor serie de {n} partida</numerusform>
            <numerusform>Mejor serie de {n} partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Series of {pins}</source>
        <translation>Series de {pins}</translation>
    </message>
    <message>
        <source>Clean games</source>
        <translation>Partidas limpias</translation>
    </message>
    <message>
        <source>First-ball average</source>
        <translation>Promedio del primer tiro</translation>
    </message>
    <message>
        <source>Most strikes in a row</source>
        <translation>Más strikes seguidos</translation>
    </message>
    <message>
        <source>Average in frame {number}</source>
        <translation>Promedio en el cuadro {number}</translation>
    </message>
    <message>
        <source>Average in game {number}</source>
        <translation>Promedio en la partida {number}</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} {year}</translation>
    </message>
    <message numerus="yes">
        <source>Last {n} game</source>
        <comment>Last {n} games</comment>
        <translation>
            <numerusform>Última {n} partida</numerusform>
            <numerusform>Últimas {n} partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Games and {n}-game average</source>
        <comment>Games and {n}-game average</comment>
        <translation>
            <numerusform>Partidas y promedio de {n} partida</numerusform>
            <numerusform>Partidas y promedio de {n} partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>One game after another</source>
        <translation>Una partida tras otra</translation>
    </message>
    <message numerus="yes">
        <source>Not drawn: {n} game without a date</source>
        <comment>Not drawn: {n:,} games without a date</comment>
        <translation>
            <numerusform>Sin dibujar: {n} partida sin fecha</numerusform>
            <numerusform>Sin dibujar: {n} partidas sin fecha</numerusform>
        </translation>
    </message>
    <message>
        <source>Dots show the high, the low and a sample of the other games</source>
        <translation>Los puntos muestran la mejor, la peor y una muestra de las demás partidas</translation>
    </message>
    <message numerus="yes">
        <source>{scores}: {count:,} of {n} game</source>
        <comment>{scores}: {count:,} of {n:,} games</comment>
        <translation>
            <numerusform>{scores}: {count} de {n} partida</numerusform>
            <numerusform>{scores}: {count} de {n} partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Frame {frame}: {pins:.1f} pins</source>
        <translation>Cuadro {frame}: {pins:.1f} bolos</translation>
    </message>
    <message numerus="yes">
        <source>Game {number}: {average} over {n} game</source>
        <comment>Game {number}: {average} over {n:,} games</comment>
        <translation>
            <numerusform>Partida {number}: {average} en {n} partida</numerusform>
            <numerusform>Partida {number}: {average} en {n} partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>{bowler} is up</source>
        <translation>Le toca a {bowler}</translation>
    </message>
    <message>
        <source>lane {lane}</source>
        <translation>pista {lane}</translation>
    </message>
    <message>
        <source>press T for this team</source>
        <translation>pulsa T para este equipo</translation>
    </message>
    <message>
        <source>{label}: {text}</source>
        <translation>{label}: {text}</translation>
    </message>
    <message numerus="yes">
        <source>{n} game</source>
        <comment>{n:,} games</comment>
        <translation>
            <numerusform>{n} partida</numerusform>
            <numerusform>{n} partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Sin fecha</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <comment>a date, in the letters of QDate.toString</comment>
        <translation>ddd, d MMM yyyy</translation>
    </message>
    <message>
        <source>Bowler {seat}</source>
        <translation>Jugador {seat}</translation>
    </message>
    <message>
        <source>{ball} for spares</source>
        <translation>{ball} para spares</translation>
    </message>
    <message>
        <source>Ten-pin</source>
        <translation>Diez bolos</translation>
    </message>
    <message>
        <source>No-tap</source>
        <translation>No-tap</translation>
    </message>
    <message>
        <source>Current-frame</source>
        <translation>Current-frame</translation>
    </message>
    <message>
        <source>no-tap</source>
        <translation>no-tap</translation>
    </message>
    <message>
        <source>current-frame</source>
        <translation>current-frame</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of this translation&apos;s language, in that language</comment>
        <translation>Español</translation>
    </message>
    <message>
        <source>Reopen the window to have it in English. No game is lost.</source>
        <comment>name this translation&apos;s language</comment>
        <translation>Vuelve a abrir la ventana para verla en español. No se pierde ninguna partida.</translation>
    </message>
    <message>
        <source>System</source>
        <comment>its language</comment>
        <translation>Del sistema</translation>
    </message>
    <message>
        <source>Reopen now</source>
        <translation>Reabrir ahora</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Más tarde</translation>
    </message>
</context>
</TS>
