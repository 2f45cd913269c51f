<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>There is no league &quot;{name}&quot;. {hint}</source>
        <translation>リーグ「{name}」はありません。{hint}</translation>
    </message>
    <message>
        <source>{league} has scores of {team} in week {week} that the file lacks. Import it under a new name.</source>
        <translation>{league}には、ファイルにない第{week}週の{team}のスコアがあります。別の名前でインポートしてください。</translation>
    </message>
    <message>
        <source>{team} is twice in week {week}: it has scores against {opponent} already. A team&apos;s name is put right in the League tab.</source>
        <translation>{team}が第{week}週に重複しています。すでに{opponent}戦のスコアがあります。チーム名は「リーグ」タブで修正できます。</translation>
    </message>
    <message>
        <source>More than two teams are on one pair of lanes in week {week}: {teams}.</source>
        <translation>第{week}週に、同じレーンのペアに3チーム以上が入っています：{teams}。</translation>
    </message>
    <message>
        <source>Nothing tells the opponent of {team} in week {week}. Import the schedule, or give the table a column &quot;Opponent&quot; or &quot;Lane&quot;.</source>
        <translation>第{week}週の{team}の対戦相手がわかりません。日程をインポートするか、表に「Opponent」または「Lane」の列を加えてください。</translation>
    </message>
    <message>
        <source>{bowler} is on two rosters, of {one} and {other}.</source>
        <translation>{bowler}が{one}と{other}の両方の名簿に載っています。</translation>
    </message>
    <message>
        <source>{team} bowled a game {game} in week {week}, so games can&apos;t be {games}.</source>
        <translation>{team}は第{week}週に第{game}ゲームを投げているため、ゲーム数を{games}にはできません。</translation>
    </message>
    <message>
        <source>The line-up of {team} in week {week} is too long: the setting bowlers is {places}.</source>
        <translation>第{week}週の{team}のオーダーが多すぎます。1チームの人数の設定は{places}です。</translation>
    </message>
    <message>
        <source>A league has at most {most} teams.</source>
        <translation>リーグは最大{most}チームです。</translation>
    </message>
    <message>
        <source>{team} has scores in week {week}, so it stays.</source>
        <translation>{team}は第{week}週にスコアがあるため、削除できません。</translation>
    </message>
    <message>
        <source>The name &quot;{name}&quot; is already taken.</source>
        <translation>「{name}」という名前はすでに使われています。</translation>
    </message>
    <message>
        <source>An average is from 0 to 300, not {given}.</source>
        <translation>アベレージは0～300です。{given}は使えません。</translation>
    </message>
    <message>
        <source>A cap is from 0 to 999, not {given}.</source>
        <translation>上限は0～999です。{given}は使えません。</translation>
    </message>
    <message>
        <source>{bowler} is twice on the roster.</source>
        <translation>{bowler}が名簿に重複しています。</translation>
    </message>
    <message>
        <source>There is no week {week}.</source>
        <translation>第{week}週はありません。</translation>
    </message>
    <message>
        <source>An adjustment is of either a team or a bowler.</source>
        <translation>調整の対象は、チームかボウラーのどちらかです。</translation>
    </message>
    <message>
        <source>A team&apos;s adjustment has points, pins and pins with handicap, and a bowler&apos;s has pins and games.</source>
        <translation>チームの調整はポイント、ピン数、ハンデ込みピン数、ボウラーの調整はピン数とゲーム数です。</translation>
    </message>
    <message>
        <source>An adjustment is under {most:,}.</source>
        <translation>調整は{most:,}未満にしてください。</translation>
    </message>
    <message>
        <source>Points come in halves or quarters, unlike {points}.</source>
        <translation>ポイントは0.5または0.25刻みです。{points}は使えません。</translation>
    </message>
    <message>
        <source>There is no setting &quot;{name}&quot;. The settings are {names}.</source>
        <translation>「{name}」という設定はありません。設定は{names}です。</translation>
    </message>
    <message>
        <source>The setting {name} takes {legal}, not &quot;{text}&quot;.</source>
        <translation>設定{name}に「{text}」は使えません。使える値：{legal}。</translation>
    </message>
    <message>
        <source>a whole number from {least} to {most}</source>
        <translation>{least}～{most}の整数</translation>
    </message>
    <message>
        <source>the points for a game and for the series, such as 2,1 or 1,0.5</source>
        <translation>ゲームとシリーズのポイント（例：2,1 や 1,0.5）</translation>
    </message>
    <message>
        <source>none, or terms such as &quot;90% of 220&quot;, &quot;2/3 of 190&quot; or &quot;90% of difference&quot;</source>
        <translation>none、または &quot;90% of 220&quot;、&quot;2/3 of 190&quot;、&quot;90% of difference&quot; などの条件</translation>
    </message>
    <message>
        <source>none, or a whole number from 0 to 999</source>
        <translation>none、または0～999の整数</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>yes または no</translation>
    </message>
    <message>
        <source>an odd lane, such as 7</source>
        <translation>奇数レーン（例：7）</translation>
    </message>
    <message>
        <source>none, or the weeks in which later parts begin, such as 17 or 12,23</source>
        <translation>none、または次の期が始まる週（例：17 や 12,23）</translation>
    </message>
    <message>
        <source>A game scores 0 to 300, not {pins}.</source>
        <translation>1ゲームのスコアは0～300です。{pins}は使えません。</translation>
    </message>
    <message>
        <source>Nobody has this place. Name its bowler first.</source>
        <translation>この枠には誰もいません。先にボウラー名を入力してください。</translation>
    </message>
    <message>
        <source>An average or an absent score is from 0 to 300.</source>
        <translation>アベレージとブラインドスコアは0～300です。</translation>
    </message>
    <message>
        <source>A handicap is at most {most}.</source>
        <translation>ハンディキャップは最大{most}です。</translation>
    </message>
    <message>
        <source>{team} has too many games in week {week}: the setting games is {games}.</source>
        <translation>第{week}週の{team}のゲームが多すぎます。ゲーム数の設定は{games}です。</translation>
    </message>
    <message>
        <source>{bowler} has two places for {team} in game {game} of week {week}.</source>
        <translation>第{week}週の第{game}ゲームで、{bowler}が{team}の2つの枠に入っています。</translation>
    </message>
    <message>
        <source>{bowler} bowls for two teams, {other} and {team}, in game {game} of week {week}.</source>
        <translation>第{week}週の第{game}ゲームで、{bowler}が{other}と{team}の両方で投げています。</translation>
    </message>
    <message>
        <source>A name is needed.</source>
        <translation>名前が必要です。</translation>
    </message>
    <message>
        <source>The league has no team &quot;{name}&quot;.</source>
        <translation>リーグに「{name}」というチームはありません。</translation>
    </message>
    <message>
        <source>Week {week} has scores, which would count twice. Give the totals of an earlier week.</source>
        <translation>第{week}週にはスコアがあり、二重に数えられます。それより前の週の累計を入力してください。</translation>
    </message>
    <message>
        <source>{bowler} can&apos;t have {pins} pins in {games} games.</source>
        <translation>{bowler}が{games}ゲームで{pins}ピンになることはありません。</translation>
    </message>
    <message>
        <source>{bowler} is on the roster of {team}.</source>
        <translation>{bowler}は{team}の名簿に載っています。</translation>
    </message>
    <message>
        <source>{bowler} has scores, an adjustment or a place on a roster, and so stays.</source>
        <translation>{bowler}はスコア、調整、または名簿への登録があるため、削除できません。</translation>
    </message>
    <message>
        <source>{one} and {other} both bowled game {game} of week {week}, so they can&apos;t be one bowler.</source>
        <translation>{one}と{other}はどちらも第{week}週の第{game}ゲームを投げているため、同一人物にはできません。</translation>
    </message>
    <message>
        <source>{bowler} is in the line-up of {team} in week {week}. Change the roster from a later week, or correct that line-up.</source>
        <translation>{bowler}は第{week}週の{team}のオーダーに入っています。それより後の週から名簿を変更するか、そのオーダーを修正してください。</translation>
    </message>
    <message>
        <source>There is no lane {lane}.</source>
        <translation>{lane}番レーンはありません。</translation>
    </message>
    <message>
        <source>{team} is twice in week {week}.</source>
        <translation>{team}が第{week}週に重複しています。</translation>
    </message>
    <message>
        <source>A schedule needs 2 to {most} teams.</source>
        <translation>日程には2～{most}チームが必要です。</translation>
    </message>
    <message>
        <source>A season has 1 to {most} weeks.</source>
        <translation>シーズンは1～{most}週です。</translation>
    </message>
    <message>
        <source>Week {week} has scores, so it stays.</source>
        <translation>第{week}週にはスコアがあるため、削除できません。</translation>
    </message>
    <message>
        <source>Two matches have lane {lane} in week {week}.</source>
        <translation>第{week}週の{lane}番レーンに対戦が2つあります。</translation>
    </message>
    <message>
        <source>{team} has scores in week {week}, so its match stays.</source>
        <translation>{team}は第{week}週にスコアがあるため、その対戦は変更できません。</translation>
    </message>
    <message>
        <source>The calendar ends too soon after {date}.</source>
        <translation>{date}以降の日付が足りません。</translation>
    </message>
    <message>
        <source>{team} has bowlers. Under Bowlers, choose which team leaves.</source>
        <translation>{team}にはボウラーがいます。「ボウラー」で外すチームを選んでください。</translation>
    </message>
    <message>
        <source>A part can&apos;t begin in week {week}, after the season&apos;s end.</source>
        <translation>第{week}週はシーズン終了後のため、期を始められません。</translation>
    </message>
    <message>
        <source>No week is near {date}. Give the table a column &quot;Week&quot;.</source>
        <translation>{date}に近い週がありません。表に「Week」の列を加えてください。</translation>
    </message>
    <message>
        <source>Type at least one bowler.</source>
        <translation>ボウラーを1人以上入力してください。</translation>
    </message>
    <message>
        <source>Give each team a name of its own.</source>
        <translation>チームごとに別の名前を付けてください。</translation>
    </message>
    <message>
        <source>{name} is in the line-up twice.</source>
        <translation>{name}がオーダーに重複しています。</translation>
    </message>
    <message>
        <source>A line is in the line-up twice.</source>
        <translation>同じ行がオーダーに重複しています。</translation>
    </message>
    <message>
        <source>A sheet has room for {most} lines.</source>
        <translation>シートは最大{most}行です。</translation>
    </message>
    <message>
        <source>{team} has no bowlers.</source>
        <translation>{team}にボウラーがいません。</translation>
    </message>
    <message>
        <source>A Baker game needs the names of 2 to {most} bowlers.</source>
        <translation>ベーカー方式には2～{most}人の名前が必要です。</translation>
    </message>
    <message>
        <source>more than ten pins at one rack ({balls})</source>
        <translation>1回のセットで10ピンを超えています（{balls}）</translation>
    </message>
    <message>
        <source>a ball knocks down 0 to 10 pins, not {count}</source>
        <translation>1投で倒せるのは0～10ピンですが、{count}になっています</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; stands where a ball is due</source>
        <translation>投球があるべき位置に「{text}」があります</translation>
    </message>
    <message>
        <source>too many balls, with {balls} left after the game</source>
        <translation>投球が多すぎます（ゲーム終了後に{balls}が残ります）</translation>
    </message>
    <message>
        <source>too many balls, with {balls} left after the frame</source>
        <translation>投球が多すぎます（フレーム終了後に{balls}が残ります）</translation>
    </message>
    <message>
        <source>too few balls</source>
        <translation>投球が足りません</translation>
    </message>
    <message>
        <source>the name &quot;{name}&quot; stands where a ball or -1 is due</source>
        <translation>投球か-1があるべき位置に名前「{name}」があります</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; follows the -2 that ends the file</source>
        <translation>ファイルの終わりを示す-2の後に「{text}」があります</translation>
    </message>
    <message>
        <source>the pins left standing (&quot;{pins}&quot;) don&apos;t fit the count</source>
        <translation>残りピン（「{pins}」）がカウントと合いません</translation>
    </message>
    <message>
        <source>&quot;{marks}&quot; can be read in several ways; a spreadsheet may have changed it</source>
        <translation>「{marks}」は複数の読み方ができます。表計算ソフトが書き換えた可能性があります</translation>
    </message>
    <message>
        <source>a game scores 0 to 300, not &quot;{text}&quot;</source>
        <translation>1ゲームのスコアは0～300ですが、「{text}」になっています</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not a date</source>
        <translation>「{text}」は日付ではありません</translation>
    </message>
    <message>
        <source>the spreadsheet may have swapped the day and month of {date}, as it left later days as text</source>
        <translation>後の日付が文字列のままなので、表計算ソフトが{date}の月と日を入れ替えた可能性があります</translation>
    </message>
    <message>
        <source>the column {column} is empty</source>
        <translation>列{column}が空です</translation>
    </message>
    <message>
        <source>the file says that errors in this game were mended</source>
        <translation>ファイルによると、このゲームの誤りは補正されています</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; may be a bowler or a foul; begin with the name and a colon</source>
        <translation>「{text}」はボウラー名ともファウルとも読めます。名前とコロンで始めてください</translation>
    </message>
    <message>
        <source>what looks like scores ({cells}) is in no column of games</source>
        <translation>スコアらしき値（{cells}）がゲームの列にありません</translation>
    </message>
    <message>
        <source>the column &quot;{column}&quot; looks like scores, but is not used</source>
        <translation>列「{column}」はスコアのようですが、使われていません</translation>
    </message>
    <message>
        <source>the table has what looks like scores ({cells}), but is not used</source>
        <translation>表にスコアらしき値（{cells}）がありますが、使われていません</translation>
    </message>
    <message>
        <source>the photo seems to show &quot;{marks}&quot;, but leaves doubt</source>
        <translation>写真は「{marks}」に見えますが、確かではありません</translation>
    </message>
    <message>
        <source>the photo can&apos;t be made out there</source>
        <translation>写真のこの部分は読み取れません</translation>
    </message>
    <message>
        <source>the game in the photo is not finished</source>
        <translation>写真のゲームは終わっていません</translation>
    </message>
    <message>
        <source>{failed} of {rows} rows have problems, so the layout was probably misjudged</source>
        <translation>{rows}行中{failed}行に問題があり、レイアウトの判定を誤った可能性があります</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>{number}行目</translation>
    </message>
    <message>
        <source>record {number}</source>
        <translation>レコード{number}</translation>
    </message>
    <message>
        <source>{line} of {source}</source>
        <translation>{source}の{line}</translation>
    </message>
    <message>
        <source>frame {frame}</source>
        <translation>第{frame}フレーム</translation>
    </message>
    <message>
        <source>the total is {given}, but the balls make {made}</source>
        <translation>トータルは{given}ですが、投球から計算すると{made}です</translation>
    </message>
    <message>
        <source>the series is {given}, but the games make {made}</source>
        <translation>シリーズは{given}ですが、ゲームの合計は{made}です</translation>
    </message>
    <message>
        <source>the score is {given}, but the balls make {made}</source>
        <translation>スコアは{given}ですが、投球から計算すると{made}です</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; can&apos;t be read as the rules</source>
        <translation>「{text}」をルールとして読み取れません</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; can&apos;t be read as the details of balls</source>
        <translation>「{text}」を投球の詳細として読み取れません</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; can&apos;t be read as the bowlers of balls</source>
        <translation>「{text}」を各投球のボウラーとして読み取れません</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; can&apos;t be read in the column {column}</source>
        <translation>列{column}の「{text}」を読み取れません</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>そのファイルはありません。</translation>
    </message>
    <message>
        <source>That is a folder, not a file.</source>
        <translation>ファイルではなくフォルダーです。</translation>
    </message>
    <message>
        <source>The file can&apos;t be read: {reason}.</source>
        <translation>ファイルを読み込めません：{reason}。</translation>
    </message>
    <message>
        <source>The file is YAML, which can&apos;t be read. Save it as JSON or CSV.</source>
        <translation>YAMLファイルは読み込めません。JSONかCSVで保存してください。</translation>
    </message>
    <message>
        <source>It holds the app&apos;s statistics.</source>
        <translation>アプリの統計データです。</translation>
    </message>
    <message>
        <source>not bowled</source>
        <translation>未投球</translation>
    </message>
    <message>
        <source>frames of a game that was deleted</source>
        <translation>削除されたゲームのフレーム</translation>
    </message>
    <message>
        <source>The database has more than the limit of {most} tables.</source>
        <translation>データベースのテーブル数が上限の{most}を超えています。</translation>
    </message>
    <message>
        <source>The database is damaged, cut short, or too slow to read.</source>
        <translation>データベースが壊れているか、途中で切れているか、読み込みに時間がかかりすぎます。</translation>
    </message>
    <message>
        <source>The file is binary, not text.</source>
        <translation>テキストではなくバイナリファイルです。</translation>
    </message>
    <message>
        <source>Line {number} is longer than the limit of {most:,} characters.</source>
        <translation>{number}行目が上限の{most:,}文字を超えています。</translation>
    </message>
    <message>
        <source>{cause}. {example}</source>
        <translation>{cause}。{example}</translation>
    </message>
    <message>
        <source>At {place}, {cause}.</source>
        <translation>{place}：{cause}。</translation>
    </message>
    <message>
        <source>The file holds no games.</source>
        <translation>ファイルにゲームがありません。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Adjustments</source>
        <translation>調整</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>日程</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>名簿</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>週</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>対戦相手</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>レーン</translation>
    </message>
    <message>
        <source>Bowler</source>
        <translation>ボウラー</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>名</translation>
    </message>
    <message>
        <source>Last name</source>
        <translation>姓</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Absent or not</source>
        <translation>欠席かどうか</translation>
    </message>
    <message>
        <source>Substitute or not</source>
        <translation>補欠かどうか</translation>
    </message>
    <message>
        <source>Entering average</source>
        <translation>初期アベレージ</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>アベレージ</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>ハンデ</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>シリーズ</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Most handicap</source>
        <translation>ハンデの上限</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>Pins</source>
        <comment>a column of counts</comment>
        <translation>ピン数</translation>
    </message>
    <message>
        <source>Pins with handicap</source>
        <translation>ハンデ込みピン数</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>A table of scores needs columns for the week or date, team and bowler.</source>
        <translation>スコアの表には、週または日付、チーム、ボウラーの列が必要です。</translation>
    </message>
    <message>
        <source>Its columns are not those of scores (week or date, team, bowler, games), a schedule (week, team, opponent), a roster (team, bowler) or adjustments (week, team or bowler, reason, and points, pins or games).</source>
        <translation>列の構成が、スコア（週または日付、チーム、ボウラー、ゲーム）、日程（週、チーム、対戦相手）、名簿（チーム、ボウラー）、調整（週、チームまたはボウラー、理由と、ポイント・ピン数・ゲーム数のいずれか）のどれにも当てはまりません。</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>使用しない</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>ゲーム{number}</translation>
    </message>
    <message>
        <source>A league can&apos;t be read from a picture or a PDF.</source>
        <translation>画像やPDFからリーグは読み込めません。</translation>
    </message>
    <message>
        <source>It is hidden.</source>
        <translation>非表示になっています。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>空です。</translation>
    </message>
    <message>
        <source>It has no rows below its header.</source>
        <translation>見出しの下に行がありません。</translation>
    </message>
    <message>
        <source>It holds no table of a league.</source>
        <translation>リーグの表が含まれていません。</translation>
    </message>
    <message>
        <source>A league&apos;s table has at most {most:,} rows.</source>
        <translation>リーグの表は最大{most:,}行です。</translation>
    </message>
    <message>
        <source>The JSON is damaged or cut short at line {number}.</source>
        <translation>JSONが{number}行目で壊れているか、途中で切れています。</translation>
    </message>
    <message>
        <source>At line {line}, {given} is no average.</source>
        <translation>{line}行目の{given}はアベレージではありません。</translation>
    </message>
    <message>
        <source>Row {row} of {table}: {cause}</source>
        <translation>{table}の{row}行目：{cause}</translation>
    </message>
    <message>
        <source>Row {row} of {table} can&apos;t be read.</source>
        <translation>{table}の{row}行目を読み取れません。</translation>
    </message>
    <message>
        <source>The league is from a newer release of bowlingqt.</source>
        <translation>このリーグは新しいバージョンのbowlingqtで作られています。</translation>
    </message>
    <message>
        <source>Not all of its games have a place in its line-ups.</source>
        <translation>オーダーに枠のないゲームがあります。</translation>
    </message>
    <message>
        <source>Night {night} of the games is no match.</source>
        <translation>ゲームのセッション{night}は対戦ではありません。</translation>
    </message>
    <message>
        <source>The league lacks its table &quot;{name}&quot;.</source>
        <translation>リーグに表「{name}」がありません。</translation>
    </message>
    <message>
        <source>The text holds several games. Give one game, on one line.</source>
        <translation>テキストに複数のゲームがあります。1ゲームを1行で指定してください。</translation>
    </message>
    <message>
        <source>Frame {frame} is not legal: {cause}.</source>
        <translation>第{frame}フレームが正しくありません：{cause}。</translation>
    </message>
    <message>
        <source>The game is not legal: {cause}.</source>
        <translation>ゲームが正しくありません：{cause}。</translation>
    </message>
    <message>
        <source>Write a game as marks (X 7/ 9-) or as counts (10,7,3,9,0).</source>
        <translation>ゲームは記号（X 7/ 9-）かピン数（10,7,3,9,0）で書いてください。</translation>
    </message>
    <message>
        <source>The text holds no balls.</source>
        <translation>テキストに投球がありません。</translation>
    </message>
    <message>
        <source>The photo reader failed: {reason}</source>
        <translation>写真の読み取りに失敗しました：{reason}</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>画像が壊れているか、途中で切れています。</translation>
    </message>
    <message>
        <source>The PDF is damaged or cut short.</source>
        <translation>PDFが壊れているか、途中で切れています。</translation>
    </message>
    <message>
        <source>The PDF needs a password. Save a copy without one, and read that.</source>
        <translation>このPDFにはパスワードが必要です。パスワードなしのコピーを保存して読み込んでください。</translation>
    </message>
    <message>
        <source>This kind of picture can&apos;t be read. Save it as JPEG or PNG.</source>
        <translation>この形式の画像は読み込めません。JPEGかPNGで保存してください。</translation>
    </message>
    <message>
        <source>The picture is damaged, or needs too much memory or time to read.</source>
        <translation>画像が壊れているか、読み込みにメモリや時間がかかりすぎます。</translation>
    </message>
    <message>
        <source>No bowling scores were found in the picture. Take the photo from straight in front, close up and without glare, with all ten frames and their numbers in it.</source>
        <translation>画像にボウリングのスコアが見つかりません。10フレームすべてとその番号が入るように、正面から近づいて、反射を避けて撮影してください。</translation>
    </message>
    <message>
        <source>Reading photos needs libraries that are not installed. Install them with: {command}</source>
        <translation>写真の読み取りに必要なライブラリがありません。次のコマンドでインストールしてください：{command}</translation>
    </message>
    <message>
        <source>The picture is larger than the limit of {most} MB.</source>
        <translation>画像が上限の{most} MBを超えています。</translation>
    </message>
    <message>
        <source>The picture is {width:,} by {height:,} pixels, which is over the limit of {most} megapixels.</source>
        <translation>画像は{width:,}×{height:,}ピクセルで、上限の{most}メガピクセルを超えています。</translation>
    </message>
    <message>
        <source>The file has more than the limit of {most} pages.</source>
        <translation>ファイルが上限の{most}ページを超えています。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of {most} MB.</source>
        <translation>ファイルが上限の{most} MBを超えています。</translation>
    </message>
    <message>
        <source>The file holds more than the limit of {most:,} games.</source>
        <translation>ファイルが上限の{most:,}ゲームを超えています。</translation>
    </message>
    <message>
        <source>Its totals are not those of single games.</source>
        <translation>トータルが1ゲームごとのものではありません。</translation>
    </message>
    <message>
        <source>It counts games, rather than listing them.</source>
        <translation>ゲームの一覧ではなく、ゲーム数の集計です。</translation>
    </message>
    <message>
        <source>It has a row a frame, but no column of their balls.</source>
        <translation>1行が1フレームですが、投球の列がありません。</translation>
    </message>
    <message>
        <source>Several columns are the total. Give each bowler rows of their own.</source>
        <translation>トータルの列が複数あります。ボウラーごとに行を分けてください。</translation>
    </message>
    <message>
        <source>Several columns are the total of game {number}. Give each bowler rows of their own.</source>
        <translation>ゲーム{number}のトータルの列が複数あります。ボウラーごとに行を分けてください。</translation>
    </message>
    <message>
        <source>It is a view, with no rows of its own.</source>
        <translation>独自の行を持たないビューです。</translation>
    </message>
    <message>
        <source>Line {number} opens a quote (&quot;) that is not closed.</source>
        <translation>{number}行目の引用符（&quot;）が閉じられていません。</translation>
    </message>
    <message>
        <source>No column holds balls, frames, marks or totals, such as &quot;Frame 1&quot; or &quot;Score&quot;.</source>
        <translation>「Frame 1」や「Score」など、投球、フレーム、記号、トータルの列がありません。</translation>
    </message>
    <message>
        <source>{worksheet}: {reason}</source>
        <translation>{worksheet}：{reason}</translation>
    </message>
    <message>
        <source>The table holds no games.</source>
        <translation>表にゲームがありません。</translation>
    </message>
    <message>
        <source>It is read with the games of another table.</source>
        <translation>別の表のゲームと一緒に読み込まれます。</translation>
    </message>
    <message>
        <source>Its rows are all blank or summaries.</source>
        <translation>すべての行が空白か集計です。</translation>
    </message>
    <message>
        <source>An empty date or name is that of the row above.</source>
        <translation>空欄の日付や名前は、上の行と同じとみなします。</translation>
    </message>
    <message>
        <source>The file is JSON, but has no list of &quot;games&quot;.</source>
        <translation>JSONファイルですが、&quot;games&quot; のリストがありません。</translation>
    </message>
    <message>
        <source>The file is JSON, but has no list of games.</source>
        <translation>JSONファイルですが、ゲームのリストがありません。</translation>
    </message>
    <message>
        <source>The JSON is larger than the limit of {most} MB.</source>
        <translation>JSONが上限の{most} MBを超えています。</translation>
    </message>
    <message>
        <source>The JSON is nested deeper than the limit of {most}.</source>
        <translation>JSONの入れ子が上限の{most}階層を超えています。</translation>
    </message>
    <message>
        <source>The JSON has more than the limit of {most} kinds of list.</source>
        <translation>JSONのリストの種類が上限の{most}を超えています。</translation>
    </message>
    <message>
        <source>neither a frame nor a ball</source>
        <translation>フレームでも投球でもない</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>年</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>月</translation>
    </message>
    <message>
        <source>Day of the month</source>
        <translation>日</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>センター</translation>
    </message>
    <message>
        <source>Oil pattern</source>
        <translation>オイルパターン</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Bowling ball</source>
        <translation>ボール</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Status, such as absent or vacant</source>
        <translation>状態（欠席、欠員など）</translation>
    </message>
    <message>
        <source>Deleted or not</source>
        <translation>削除済みかどうか</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>ゲーム番号</translation>
    </message>
    <message>
        <source>Whole game</source>
        <translation>ゲーム全体</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>トータル</translation>
    </message>
    <message>
        <source>Handicap within the total</source>
        <translation>トータルに含まれるハンデ</translation>
    </message>
    <message>
        <source>Total of the bowler in the header</source>
        <translation>見出しのボウラーのトータル</translation>
    </message>
    <message>
        <source>Team that shared the game</source>
        <translation>ゲームを分担したチーム</translation>
    </message>
    <message>
        <source>Ball number</source>
        <translation>投球番号</translation>
    </message>
    <message>
        <source>Pins of the row&apos;s ball or frame</source>
        <translation>その行の投球またはフレームのピン数</translation>
    </message>
    <message>
        <source>Finished or not</source>
        <translation>終了したかどうか</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>セッション</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>投球順</translation>
    </message>
    <message>
        <source>Counted or not</source>
        <translation>集計対象かどうか</translation>
    </message>
    <message>
        <source>Handicap base</source>
        <translation>ハンデの基準点</translation>
    </message>
    <message>
        <source>Handicap percent</source>
        <translation>ハンデの掛け率</translation>
    </message>
    <message>
        <source>Average typed or not</source>
        <translation>アベレージが手入力かどうか</translation>
    </message>
    <message>
        <source>Details of balls</source>
        <translation>投球の詳細</translation>
    </message>
    <message>
        <source>Details of the game</source>
        <translation>ゲームの詳細</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>Count of games</source>
        <translation>ゲームの数</translation>
    </message>
    <message>
        <source>Frame number</source>
        <translation>フレーム番号</translation>
    </message>
    <message>
        <source>Total of game {number}</source>
        <translation>ゲーム{number}のトータル</translation>
    </message>
    <message>
        <source>Frame {frame}</source>
        <translation>第{frame}フレーム</translation>
    </message>
    <message>
        <source>Frame {frame}, ball {ball}</source>
        <translation>第{frame}フレーム {ball}投目</translation>
    </message>
    <message>
        <source>Ball {number} of the game</source>
        <translation>ゲームの{number}投目</translation>
    </message>
    <message>
        <source>Score at frame {frame}</source>
        <translation>第{frame}フレームのスコア</translation>
    </message>
    <message>
        <source>Pins left at frame {frame}, ball {ball}</source>
        <translation>第{frame}フレーム {ball}投目の残りピン</translation>
    </message>
    <message>
        <source>Split at frame {frame}, ball {ball}</source>
        <translation>第{frame}フレーム {ball}投目のスプリット</translation>
    </message>
    <message>
        <source>Bowler of frame {frame}, ball {ball}</source>
        <translation>第{frame}フレーム {ball}投目のボウラー</translation>
    </message>
    <message>
        <source>Bowler of frame {frame}</source>
        <translation>第{frame}フレームのボウラー</translation>
    </message>
    <message>
        <source>The column &quot;{column}&quot; is read as &quot;{meaning}&quot;.</source>
        <translation>列「{column}」を「{meaning}」として読み込みます。</translation>
    </message>
    <message>
        <source>Most of its frames can&apos;t be read.</source>
        <translation>ほとんどのフレームを読み取れません。</translation>
    </message>
    <message>
        <source>It is a summary.</source>
        <translation>集計表です。</translation>
    </message>
    <message>
        <source>It repeats the games of another.</source>
        <translation>ほかの表と同じゲームです。</translation>
    </message>
    <message>
        <source>neither balls nor scores</source>
        <translation>投球でもスコアでもない</translation>
    </message>
    <message>
        <source>an absent or vacancy score</source>
        <translation>ブラインドまたは欠員のスコア</translation>
    </message>
    <message>
        <source>marked as deleted</source>
        <translation>削除済みの印あり</translation>
    </message>
    <message>
        <source>read with the games of another table</source>
        <translation>ほかの表のゲームと一緒に読み込み済み</translation>
    </message>
    <message>
        <source>a summary</source>
        <translation>集計</translation>
    </message>
    <message>
        <source>a title or header</source>
        <translation>タイトルまたは見出し</translation>
    </message>
    <message>
        <source>no score</source>
        <translation>スコアなし</translation>
    </message>
    <message>
        <source>The workbook is damaged, needs a password or too much memory, or is not a workbook.</source>
        <translation>ワークブックが壊れているか、パスワードや大量のメモリが必要か、ワークブックではありません。</translation>
    </message>
    <message>
        <source>The workbook unpacks to {size:,} MB, which is over the limit.</source>
        <translation>ワークブックは展開すると{size:,} MBになり、上限を超えます。</translation>
    </message>
    <message>
        <source>its name must end in .xlsx, .csv or .json</source>
        <translation>名前の末尾は .xlsx、.csv、.json のいずれかにしてください</translation>
    </message>
    <message>
        <source>The book&apos;s game has got further, and stays.</source>
        <translation>スコアブックのゲームのほうが進んでいるため、そのまま残します。</translation>
    </message>
    <message>
        <source>It is a league&apos;s game: make this change in the league.</source>
        <translation>リーグのゲームです。リーグ側で変更してください。</translation>
    </message>
    <message>
        <source>{what}: {old} in the book, {new} in the file.</source>
        <translation>{what}：スコアブックは{old}、ファイルは{new}。</translation>
    </message>
    <message>
        <source>In the book it is among the deleted games.</source>
        <translation>スコアブックでは削除済みのゲームです。</translation>
    </message>
    <message>
        <source>The book&apos;s version is the later.</source>
        <translation>スコアブックの内容のほうが新しいものです。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>集計対象</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Average / handicap / team handicap</source>
        <translation>アベレージ／ハンデ／チームハンデ</translation>
    </message>
    <message>
        <source>Bowling balls, by frame</source>
        <translation>フレームごとのボール</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>レーン</translation>
    </message>
    <message>
        <source>The night&apos;s date</source>
        <translation>セッションの日付</translation>
    </message>
    <message>
        <source>The night&apos;s label</source>
        <translation>セッションのラベル</translation>
    </message>
    <message>
        <source>The night&apos;s centre</source>
        <translation>セッションのセンター</translation>
    </message>
    <message>
        <source>The night&apos;s oil pattern</source>
        <translation>セッションのオイルパターン</translation>
    </message>
    <message>
        <source>{percent}% of {base}</source>
        <translation>{base}基準の{percent}%</translation>
    </message>
    <message>
        <source>The night&apos;s handicap</source>
        <translation>セッションのハンデ</translation>
    </message>
    <message>
        <source>The night&apos;s lanes</source>
        <translation>セッションのレーン</translation>
    </message>
    <message>
        <source>The night&apos;s note</source>
        <translation>セッションのメモ</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no value</comment>
        <translation>なし</translation>
    </message>
    <message>
        <source>there are too many games for a workbook</source>
        <translation>ゲームが多すぎてワークブックに入りません</translation>
    </message>
    <message>
        <source>a workbook holds {most:,} games at most</source>
        <translation>ワークブックに入るのは最大{most:,}ゲームです</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message numerus="yes">
        <source>{things} and {n} more</source>
        <comment>{things} and {n:,} more</comment>
        <translation>
            <numerusform>{things}ほか{n:,}件</numerusform>
        </translation>
    </message>
    <message>
        <source>Last week&apos;s high scores</source>
        <translation>前週のハイスコア</translation>
    </message>
    <message>
        <source>The season&apos;s high scores</source>
        <translation>シーズンのハイスコア</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>チーム</translation>
    </message>
    <message numerus="yes">
        <source>Averages of {n} game or more</source>
        <comment>Averages of {n:,} games or more</comment>
        <translation>
            <numerusform>{n:,}ゲーム以上のアベレージ</numerusform>
        </translation>
    </message>
    <message>
        <source>Leading bowlers</source>
        <translation>上位ボウラー</translation>
    </message>
    <message>
        <source>Others</source>
        <comment>bowlers in no group</comment>
        <translation>その他</translation>
    </message>
    <message>
        <source>Bowlers</source>
        <translation>ボウラー</translation>
    </message>
    <message>
        <source>{group}: high game</source>
        <translation>{group}：ハイゲーム</translation>
    </message>
    <message>
        <source>{group}: high series</source>
        <translation>{group}：ハイシリーズ</translation>
    </message>
    <message>
        <source>{group}: handicap game</source>
        <translation>{group}：ハンデ込みゲーム</translation>
    </message>
    <message>
        <source>{group}: handicap series</source>
        <translation>{group}：ハンデ込みシリーズ</translation>
    </message>
    <message>
        <source>{group}: high average</source>
        <translation>{group}：ハイアベレージ</translation>
    </message>
    <message>
        <source>{group}: most improved</source>
        <translation>{group}：アベレージアップ</translation>
    </message>
    <message>
        <source>{group}: most points</source>
        <translation>{group}：最多ポイント</translation>
    </message>
    <message>
        <source>its name must end in .xlsx or .json</source>
        <translation>名前の末尾は .xlsx か .json にしてください</translation>
    </message>
    <message>
        <source>The whole league {name}.</source>
        <translation>リーグ「{name}」全体。</translation>
    </message>
    <message>
        <source>{kind} in worksheet &quot;{name}&quot;</source>
        <translation>ワークシート「{name}」の{kind}</translation>
    </message>
    <message numerus="yes">
        <source>{table}: {n} row.</source>
        <comment>{table}: {n:,} rows.</comment>
        <translation>
            <numerusform>{table}：{n:,}行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns used: {columns}</source>
        <translation>使用する列：{columns}</translation>
    </message>
    <message>
        <source>Columns not used: {columns}</source>
        <translation>使用しない列：{columns}</translation>
    </message>
    <message>
        <source>Worksheet &quot;{name}&quot; is passed over. {reason}</source>
        <translation>ワークシート「{name}」はスキップします。{reason}</translation>
    </message>
    <message>
        <source>Problem at {place}: {cause}.</source>
        <translation>{place}に問題：{cause}。</translation>
    </message>
    <message numerus="yes">
        <source>New team: {names}.</source>
        <comment>{n} new teams: {names}.</comment>
        <translation>
            <numerusform>新しいチーム（{n}）：{names}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>New bowler: {names}.</source>
        <comment>{n} new bowlers: {names}.</comment>
        <translation>
            <numerusform>新しいボウラー（{n}人）：{names}。</numerusform>
        </translation>
    </message>
    <message>
        <source>The new name &quot;{name}&quot; is close to &quot;{known}&quot;.</source>
        <translation>新しい名前「{name}」は「{known}」に似ています。</translation>
    </message>
    <message numerus="yes">
        <source>{n} match has new scores.</source>
        <comment>{n:,} matches have new scores.</comment>
        <translation>
            <numerusform>{n:,}件の対戦に新しいスコアがあります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} match is corrected.</source>
        <comment>{n:,} matches are corrected.</comment>
        <translation>
            <numerusform>{n:,}件の対戦を修正します。</numerusform>
        </translation>
    </message>
    <message>
        <source>{title} ({use})</source>
        <translation>{title}（{use}）</translation>
    </message>
    <message>
        <source>Week {week}, {team}, game {game}: {before} is now {after}.</source>
        <translation>第{week}週、{team}、ゲーム{game}：{before} → {after}。</translation>
    </message>
    <message>
        <source>{team} moves from place {was} to place {now}.</source>
        <translation>{team}は{was}位から{now}位になります。</translation>
    </message>
    <message>
        <source>the vacancy of {team}</source>
        <translation>{team}の欠員</translation>
    </message>
    <message>
        <source>Week {week}, {bowler}: {what} is kept as an override.</source>
        <translation>第{week}週、{bowler}：{what}を手動設定として残します。</translation>
    </message>
    <message>
        <source>Week {week}, {bowler}: {what} is kept as an override. The rules give {own}.</source>
        <translation>第{week}週、{bowler}：{what}を手動設定として残します。ルールでは{own}です。</translation>
    </message>
    <message>
        <source>Week {week}, {match}: postponed to {date}.</source>
        <translation>第{week}週、{match}：{date}に延期されました。</translation>
    </message>
    <message>
        <source>Week {week}, {match}: scores are missing.</source>
        <translation>第{week}週、{match}：未入力のスコアがあります。</translation>
    </message>
    <message>
        <source>A roll-off decides part {part}: {teams}.</source>
        <translation>第{part}期は決定戦で決まります：{teams}。</translation>
    </message>
    <message>
        <source>A roll-off decides the year: {teams}.</source>
        <translation>年間優勝は決定戦で決まります：{teams}。</translation>
    </message>
    <message numerus="yes">
        <source>{team} forfeited game {games}.</source>
        <comment>{team} forfeited games {games}.</comment>
        <translation>
            <numerusform>{team}はゲーム{games}を棄権しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{team} had under half of its line-up in game {games}.</source>
        <comment>{team} had under half of its line-up in games {games}.</comment>
        <translation>
            <numerusform>{team}はゲーム{games}で出場者が半数未満でした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Override for {bowler}: {values}.</source>
        <translation>{bowler}の手動設定：{values}。</translation>
    </message>
    <message>
        <source>{team} against the bye</source>
        <translation>{team}（相手なし）</translation>
    </message>
    <message>
        <source>{team} against {opponent}</source>
        <translation>{team} 対 {opponent}</translation>
    </message>
    <message>
        <source>average {pins}</source>
        <translation>アベレージ{pins}</translation>
    </message>
    <message>
        <source>handicap {pins}</source>
        <translation>ハンデ{pins}</translation>
    </message>
    <message>
        <source>absent score {pins}</source>
        <translation>ブラインドスコア{pins}</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>a place without a score</comment>
        <translation>空欄</translation>
    </message>
    <message>
        <source>a vacancy</source>
        <translation>欠員</translation>
    </message>
    <message>
        <source>{bowler} absent</source>
        <translation>{bowler}欠席</translation>
    </message>
    <message>
        <source>{pins} by {bowler} as a substitute</source>
        <translation>補欠の{bowler}の{pins}</translation>
    </message>
    <message>
        <source>{pins} by {bowler}</source>
        <translation>{bowler}の{pins}</translation>
    </message>
    <message>
        <source>{bowler} no longer has an average.</source>
        <translation>{bowler}のアベレージはなくなります。</translation>
    </message>
    <message>
        <source>The average of {bowler} goes from {was} to {now}.</source>
        <translation>{bowler}のアベレージは{was}から{now}になります。</translation>
    </message>
    <message numerus="yes">
        <source>{bowler} has another average or handicap in week {weeks}.</source>
        <comment>{bowler} has another average or handicap in weeks {weeks}.</comment>
        <translation>
            <numerusform>第{weeks}週の{bowler}のアベレージまたはハンデが変わります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Week {week}, {match}: the result is gone.</source>
        <translation>第{week}週、{match}：結果がなくなります。</translation>
    </message>
    <message>
        <source>Week {week}, {match}: the points go from {was} to {now}.</source>
        <translation>第{week}週、{match}：ポイントは{was}から{now}になります。</translation>
    </message>
    <message>
        <source>The entering average of {bowler} goes from {was} to {now}.</source>
        <translation>{bowler}の初期アベレージは{was}から{now}になります。</translation>
    </message>
    <message>
        <source>Week {week}: {match} is no longer scheduled.</source>
        <translation>第{week}週：{match}は日程から外れます。</translation>
    </message>
    <message>
        <source>Week {week}, {name}: the adjustment &quot;{reason}&quot; is corrected.</source>
        <translation>第{week}週、{name}：調整「{reason}」を修正します。</translation>
    </message>
    <message>
        <source>Week {week}, {name}: the adjustment &quot;{reason}&quot; counts as well as &quot;{other}&quot;.</source>
        <translation>第{week}週、{name}：調整「{reason}」は「{other}」に加えて計上されます。</translation>
    </message>
    <message numerus="yes">
        <source>{n} adjustment is added.</source>
        <comment>{n:,} adjustments are added.</comment>
        <translation>
            <numerusform>{n:,}件の調整を追加します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Week {week}: the games of {team} on {date} count as bowled on {day}, the day of their match.</source>
        <translation>第{week}週：{date}の{team}のゲームは、対戦日の{day}に投げたものとして扱います。</translation>
    </message>
    <message>
        <source>* Set by the secretary as an override, or worked out from one.</source>
        <translation>* セクレタリーによる手動設定、またはそれに基づく値です。</translation>
    </message>
    <message>
        <source>Before week 1</source>
        <translation>第1週の前</translation>
    </message>
    <message>
        <source>Week {week} of {weeks}</source>
        <translation>第{week}週（全{weeks}週）</translation>
    </message>
    <message>
        <source>Bye</source>
        <comment>no opponent</comment>
        <translation>相手なし</translation>
    </message>
    <message>
        <source>Lanes {lanes}</source>
        <translation>レーン {lanes}</translation>
    </message>
    <message>
        <source>Recap</source>
        <translation>対戦記録表</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>ピン数</translation>
    </message>
    <message>
        <source>With handicap</source>
        <translation>ハンデ込み</translation>
    </message>
    <message>
        <source>Lane {lane}</source>
        <translation>レーン {lane}</translation>
    </message>
    <message>
        <source>Vacant</source>
        <comment>an empty place in a line-up</comment>
        <translation>欠員</translation>
    </message>
    <message>
        <source>A game is earned with {pins} pins, without handicap.</source>
        <translation>ハンデなしで{pins}ピン以上なら、そのゲームのポイントを獲得します。</translation>
    </message>
    <message>
        <source>Also on the roster: {bowlers}.</source>
        <translation>名簿のほかのメンバー：{bowlers}。</translation>
    </message>
    <message>
        <source>The absent score of {bowler} is {pins}.</source>
        <translation>{bowler}のブラインドスコアは{pins}です。</translation>
    </message>
    <message>
        <source>{bowler} ({figures})</source>
        <translation>{bowler}（{figures}）</translation>
    </message>
    <message>
        <source>Next week on lane {lane}</source>
        <translation>次週は{lane}番レーン</translation>
    </message>
    <message>
        <source>Substitutes</source>
        <translation>補欠</translation>
    </message>
    <message>
        <source>A score such as a150 is an absent score, and is in no average.</source>
        <translation>a150のようなスコアはブラインドスコアで、アベレージには入りません。</translation>
    </message>
    <message>
        <source>Rosters</source>
        <translation>名簿</translation>
    </message>
    <message>
        <source>High game</source>
        <translation>ハイゲーム</translation>
    </message>
    <message>
        <source>High series</source>
        <translation>ハイシリーズ</translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation>補欠</translation>
    </message>
    <message>
        <source>Final averages</source>
        <translation>最終アベレージ</translation>
    </message>
    <message>
        <source>Nobody has bowled yet.</source>
        <translation>まだ誰も投げていません。</translation>
    </message>
    <message numerus="yes">
        <source>† Under {n} game, so no entering average for next season.</source>
        <comment>† Under {n:,} games, so no entering average for next season.</comment>
        <translation>
            <numerusform>† {n:,}ゲーム未満のため、来シーズンの初期アベレージはありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Last week</source>
        <translation>前週</translation>
    </message>
    <message>
        <source>To raise average</source>
        <comment>the series that would raise it by a pin</comment>
        <translation>アベ+1に必要</translation>
    </message>
    <message>
        <source>a</source>
        <comment>the letter before an absent score</comment>
        <translation>a</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>Team standings: the year</source>
        <translation>チーム順位表：年間</translation>
    </message>
    <message>
        <source>Team standings</source>
        <translation>チーム順位表</translation>
    </message>
    <message>
        <source>Team standings: part {part}</source>
        <translation>チーム順位表：第{part}期</translation>
    </message>
    <message>
        <source>Weeks {first} to {last}</source>
        <translation>第{first}～{last}週</translation>
    </message>
    <message>
        <source>Place</source>
        <comment>in the standings</comment>
        <translation>順位</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>points</comment>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>points</comment>
        <translation>負け</translation>
    </message>
    <message>
        <source>Unearned</source>
        <comment>points</comment>
        <translation>未獲得</translation>
    </message>
    <message>
        <source>Percent won</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>The league has no teams yet.</source>
        <translation>リーグにまだチームがありません。</translation>
    </message>
    <message>
        <source>† Tied for first, until the roll-off.</source>
        <translation>† 決定戦までは同率1位です。</translation>
    </message>
    <message>
        <source>Points won include opening totals. Points lost, averages and highs do not.</source>
        <translation>勝ちポイントは繰越累計を含みます。負けポイント、アベレージ、ハイスコアは含みません。</translation>
    </message>
    <message>
        <source>Last week&apos;s matches</source>
        <translation>前週の対戦</translation>
    </message>
    <message>
        <source>† Scores are missing.</source>
        <translation>† 未入力のスコアがあります。</translation>
    </message>
    <message>
        <source>F</source>
        <comment>a game that a team forfeited</comment>
        <translation>棄</translation>
    </message>
    <message>
        <source>Next week&apos;s lanes</source>
        <translation>次週のレーン</translation>
    </message>
    <message>
        <source>Week {week}</source>
        <translation>第{week}週</translation>
    </message>
    <message>
        <source>Position round</source>
        <translation>ポジションマッチ</translation>
    </message>
    <message>
        <source>the default average of {average}</source>
        <translation>既定のアベレージ{average}</translation>
    </message>
    <message>
        <source>{games} and an average of {average}</source>
        <translation>{games}とアベレージ{average}</translation>
    </message>
    <message>
        <source>{games} and a typed average of {average}</source>
        <translation>{games}と手入力のアベレージ{average}</translation>
    </message>
    <message>
        <source>an average of {average}</source>
        <translation>アベレージ{average}</translation>
    </message>
    <message>
        <source>a typed average of {average}</source>
        <translation>手入力のアベレージ{average}</translation>
    </message>
    <message numerus="yes">
        <source>{n} more</source>
        <comment>{n:,} more</comment>
        <translation>
            <numerusform>あと{n:,}ピン</numerusform>
        </translation>
    </message>
    <message>
        <source>One way: {balls}.</source>
        <translation>一例：{balls}。</translation>
    </message>
    <message numerus="yes">
        <source>{n} game</source>
        <comment>{n} games</comment>
        <translation>
            <numerusform>{n}ゲーム</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} ten-pin game</source>
        <comment>{n} ten-pin games</comment>
        <translation>
            <numerusform>テンピンの{n}ゲーム</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} no-tap game</source>
        <comment>{n} no-tap games</comment>
        <translation>
            <numerusform>ノータップの{n}ゲーム</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} current-frame game</source>
        <comment>{n} current-frame games</comment>
        <translation>
            <numerusform>カレントフレームの{n}ゲーム</numerusform>
        </translation>
    </message>
    <message>
        <source>{bowler} can&apos;t reach {goal}.</source>
        <translation>{bowler}は{goal}に届きません。</translation>
    </message>
    <message>
        <source>{bowler} can&apos;t reach a personal best of {goal}.</source>
        <translation>{bowler}は自己ベストとなる{goal}に届きません。</translation>
    </message>
    <message>
        <source>{bowler} can&apos;t catch {rival}.</source>
        <translation>{bowler}は{rival}に追いつけません。</translation>
    </message>
    <message>
        <source>{bowler} has made {goal}.</source>
        <translation>{bowler}は{goal}を達成しました。</translation>
    </message>
    <message>
        <source>{bowler} has a new personal best.</source>
        <translation>{bowler}は自己ベストを更新しました。</translation>
    </message>
    <message>
        <source>{bowler} has beaten {rival}.</source>
        <translation>{bowler}は{rival}に勝ちました。</translation>
    </message>
    <message>
        <source>{bowler} has tied {rival}.</source>
        <translation>{bowler}は{rival}と同点です。</translation>
    </message>
    <message>
        <source>{bowler} has shut out {rival}.</source>
        <translation>{bowler}は{rival}への勝ちを確定させました。</translation>
    </message>
    <message>
        <source>{bowler} may already have enough to beat {rival}.</source>
        <translation>{bowler}はすでに{rival}に勝てるスコアかもしれません。</translation>
    </message>
    <message>
        <source>{bowler} is a long shot: it will take a game of about {goal} to beat {rival}.</source>
        <translation>{bowler}は厳しい状況です。{rival}に勝つには{goal}前後が必要です。</translation>
    </message>
    <message>
        <source>{bowler} can still make {goal}, but needs help from {rival}.</source>
        <translation>{bowler}はまだ{goal}まで出せますが、{rival}のミス待ちです。</translation>
    </message>
    <message>
        <source>{bowler} is in with {goal}, and {rival} needs {more} to pass.</source>
        <translation>{bowler}は{goal}で終了。{rival}が上回るには{more}必要です。</translation>
    </message>
    <message>
        <source>{bowler} is in with {goal}, and {rival} can only tie.</source>
        <translation>{bowler}は{goal}で終了。{rival}は最高でも同点です。</translation>
    </message>
    <message>
        <source>{bowler} is going for {goal}.</source>
        <translation>{bowler}の目標は{goal}です。</translation>
    </message>
    <message>
        <source>{bowler} needs {more} for {goal}.</source>
        <translation>{bowler}は{goal}まで{more}です。</translation>
    </message>
    <message>
        <source>{bowler} needs {goal} for a personal best.</source>
        <translation>{bowler}は{goal}で自己ベストです。</translation>
    </message>
    <message>
        <source>{bowler} needs {more} for a personal best of {goal}.</source>
        <translation>{bowler}は自己ベストとなる{goal}まで{more}です。</translation>
    </message>
    <message>
        <source>{bowler} needs {more} to beat {rival}.</source>
        <translation>{bowler}は{more}で{rival}に勝ちます。</translation>
    </message>
    <message>
        <source>{bowler} needs {more} to tie {rival}.</source>
        <translation>{bowler}は{more}で{rival}と同点です。</translation>
    </message>
    <message>
        <source>{bowler} needs {more} to shut out {rival}.</source>
        <translation>{bowler}は{more}で{rival}への勝ちが確定します。</translation>
    </message>
    <message>
        <source>{bowler} will need about {goal} to beat {rival}.</source>
        <translation>{bowler}が{rival}に勝つには{goal}前後が必要です。</translation>
    </message>
    <message>
        <source>{bowler} is going for {goal}, about {pace} a frame.</source>
        <translation>{bowler}の目標は{goal}、1フレーム約{pace}ピンです。</translation>
    </message>
    <message>
        <source>{bowler} needs {more} for {goal}, about {pace} a frame.</source>
        <translation>{bowler}は{goal}まで{more}、1フレーム約{pace}ピンです。</translation>
    </message>
    <message>
        <source>{bowler} needs {goal} for a personal best, about {pace} a frame.</source>
        <translation>{bowler}は{goal}で自己ベスト、1フレーム約{pace}ピンです。</translation>
    </message>
    <message>
        <source>{bowler} needs {more} for a personal best of {goal}, about {pace} a frame.</source>
        <translation>{bowler}は自己ベストとなる{goal}まで{more}、1フレーム約{pace}ピンです。</translation>
    </message>
    <message>
        <source>{bowler} needs {more} to beat {rival}, about {pace} a frame.</source>
        <translation>{bowler}は{more}で{rival}に勝ちます。1フレーム約{pace}ピンです。</translation>
    </message>
    <message>
        <source>{bowler} needs {more} to tie {rival}, about {pace} a frame.</source>
        <translation>{bowler}は{more}で{rival}と同点です。1フレーム約{pace}ピンです。</translation>
    </message>
    <message>
        <source>{bowler} needs {more} to shut out {rival}, about {pace} a frame.</source>
        <translation>{bowler}は{more}で{rival}への勝ちが確定します。1フレーム約{pace}ピンです。</translation>
    </message>
    <message>
        <source>{bowler} will need about {goal} to beat {rival}, or {pace} a frame from here.</source>
        <translation>{bowler}が{rival}に勝つには{goal}前後、ここから1フレーム{pace}ピンが必要です。</translation>
    </message>
    <message>
        <source>{bowler} needs {more} for {goal}: {balls}.</source>
        <translation>{bowler}は{goal}まで{more}：{balls}。</translation>
    </message>
    <message>
        <source>{bowler} needs {more} for a personal best of {goal}: {balls}.</source>
        <translation>{bowler}は自己ベストとなる{goal}まで{more}：{balls}。</translation>
    </message>
    <message>
        <source>{bowler} needs {more}: {balls} beats {rival}.</source>
        <translation>{bowler}は{more}：{balls}なら{rival}に勝ちます。</translation>
    </message>
    <message>
        <source>{bowler} needs {more}: {balls} ties {rival}.</source>
        <translation>{bowler}は{more}：{balls}なら{rival}と同点です。</translation>
    </message>
    <message>
        <source>{bowler} needs {more}: {balls} shuts out {rival}.</source>
        <translation>{bowler}は{more}：{balls}なら{rival}への勝ちが確定します。</translation>
    </message>
    <message>
        <source>{bowler} will need about {goal} to beat {rival}: {balls}.</source>
        <translation>{bowler}が{rival}に勝つには{goal}前後が必要です：{balls}。</translation>
    </message>
    <message>
        <source>a strike</source>
        <translation>ストライク</translation>
    </message>
    <message>
        <source>two strikes</source>
        <translation>ストライク2つ</translation>
    </message>
    <message>
        <source>three strikes</source>
        <translation>ストライク3つ</translation>
    </message>
    <message>
        <source>a double</source>
        <translation>ダブル</translation>
    </message>
    <message>
        <source>a turkey</source>
        <translation>ターキー</translation>
    </message>
    <message>
        <source>a spare</source>
        <translation>スペア</translation>
    </message>
    <message>
        <source>a six-spare</source>
        <translation>6本スペア</translation>
    </message>
    <message>
        <source>a seven-spare</source>
        <translation>7本スペア</translation>
    </message>
    <message>
        <source>an eight-spare</source>
        <translation>8本スペア</translation>
    </message>
    <message>
        <source>a nine-spare</source>
        <translation>9本スペア</translation>
    </message>
    <message>
        <source>spares the rest of the way</source>
        <translation>残りすべてスペア</translation>
    </message>
    <message>
        <source>six-spares the rest of the way</source>
        <translation>残りすべて6本スペア</translation>
    </message>
    <message>
        <source>seven-spares the rest of the way</source>
        <translation>残りすべて7本スペア</translation>
    </message>
    <message>
        <source>eight-spares the rest of the way</source>
        <translation>残りすべて8本スペア</translation>
    </message>
    <message>
        <source>nine-spares the rest of the way</source>
        <translation>残りすべて9本スペア</translation>
    </message>
    <message>
        <source>strikes the rest of the way</source>
        <translation>オールウェイ</translation>
    </message>
    <message numerus="yes">
        <source>{n} strike in a row</source>
        <comment>{n} strikes in a row</comment>
        <translation>
            <numerusform>{n}連続ストライク</numerusform>
        </translation>
    </message>
    <message>
        <source>{first}, then {last}</source>
        <translation>{first}、続けて{last}</translation>
    </message>
    <message>
        <source>a count of {pins}</source>
        <translation>{pins}本カウント</translation>
    </message>
    <message>
        <source>{balls} in the tenth alone</source>
        <translation>第10フレームだけで{balls}</translation>
    </message>
    <message>
        <source>{balls} in the tenth</source>
        <translation>第10フレームで{balls}</translation>
    </message>
    <message>
        <source>{balls} in frame {frame}</source>
        <translation>第{frame}フレームで{balls}</translation>
    </message>
    <message>
        <source>{balls} in the ninth</source>
        <translation>第9フレームで{balls}</translation>
    </message>
    <message>
        <source>{balls} and {next}</source>
        <translation>{balls}と{next}</translation>
    </message>
    <message>
        <source>the spare</source>
        <translation>スペアカバー</translation>
    </message>
    <message numerus="yes">
        <source>{pins} of the {n} pin left</source>
        <comment>{pins} of the {n} pins left</comment>
        <translation>
            <numerusform>残り{n}本のうち{pins}本</numerusform>
        </translation>
    </message>
    <message>
        <source>{pins} on the first ball</source>
        <translation>1投目に{pins}本</translation>
    </message>
    <message>
        <source>{pins} on the next ball</source>
        <translation>次の投球で{pins}本</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>{path} is the book itself, or one of its backups.</source>
        <translation>{path}はスコアブック本体か、そのバックアップです。</translation>
    </message>
    <message>
        <source>{path} is damaged, or is not a bowlingqt book ({cause}).</source>
        <translation>{path}は壊れているか、bowlingqtのスコアブックではありません（{cause}）。</translation>
    </message>
    <message>
        <source>{path} is gone, but there are backups of it. Open the window to restore one.</source>
        <translation>{path}は見つかりませんが、バックアップがあります。ウィンドウを開いて復元してください。</translation>
    </message>
    <message>
        <source>{path} is from a newer release of bowlingqt, and is left untouched. Upgrade to open it.</source>
        <translation>{path}は新しいバージョンのbowlingqtのものなので、変更していません。開くにはアップグレードしてください。</translation>
    </message>
    <message>
        <source>{path} could not be brought up to this release, and is left as it was ({cause}).</source>
        <translation>{path}をこのバージョン用に更新できなかったため、元のままにしてあります（{cause}）。</translation>
    </message>
    <message>
        <source>Another program has locked the book.</source>
        <translation>ほかのプログラムがスコアブックをロックしています。</translation>
    </message>
    <message>
        <source>The disk that holds {folder} is full.</source>
        <translation>{folder}のあるディスクがいっぱいです。</translation>
    </message>
    <message>
        <source>The disk that holds {folder} is full or failing.</source>
        <translation>{folder}のあるディスクがいっぱいか、故障しています。</translation>
    </message>
    <message>
        <source>The book in {folder} is read-only.</source>
        <translation>{folder}のスコアブックは読み取り専用です。</translation>
    </message>
    <message>
        <source>{folder} is read-only or out of reach.</source>
        <translation>{folder}は読み取り専用か、アクセスできません。</translation>
    </message>
    <message>
        <source>{path} can&apos;t be used: {reason}.</source>
        <translation>{path}は使用できません：{reason}。</translation>
    </message>
    <message>
        <source>its tables can&apos;t be read</source>
        <translation>テーブルを読み取れません</translation>
    </message>
    <message>
        <source>The league is no longer in the book.</source>
        <translation>このリーグはもうスコアブックにありません。</translation>
    </message>
    <message>
        <source>Row {id} of the table {table} can&apos;t be read: {league} goes without it.</source>
        <translation>テーブル{table}の行{id}を読み取れないため、{league}はその行を除いて扱います。</translation>
    </message>
    <message>
        <source>The settings of {league} can&apos;t be read, and the usual ones stand in for them.</source>
        <translation>{league}の設定を読み取れないため、標準の設定を使います。</translation>
    </message>
    <message>
        <source>rows of {table} would lose what they belong to</source>
        <translation>{table}の行が参照先を失います</translation>
    </message>
    <message>
        <source>The chosen games are in that night already.</source>
        <translation>選択したゲームはすでにそのセッションにあります。</translation>
    </message>
    <message>
        <source>A game that is on the sheet can&apos;t be moved. Go on to the next game first, or change the sheet&apos;s date under Night details.</source>
        <translation>シート上のゲームは移動できません。先に次のゲームへ進むか、「セッションの詳細」でシートの日付を変更してください。</translation>
    </message>
    <message>
        <source>A night can&apos;t be merged with itself.</source>
        <translation>同じセッションどうしは統合できません。</translation>
    </message>
    <message>
        <source>A league&apos;s match keeps its games. Change its scores or its day in the League tab.</source>
        <translation>リーグの対戦のゲームは移動できません。スコアや日付は「リーグ」タブで変更してください。</translation>
    </message>
    <message>
        <source>Those games are gone, or can&apos;t be read.</source>
        <translation>それらのゲームは存在しないか、読み取れません。</translation>
    </message>
    <message>
        <source>These nights have more than {most:,} games in all.</source>
        <translation>これらのセッションは合計で{most:,}ゲームを超えます。</translation>
    </message>
    <message>
        <source>Game {number} of {bowler} ({date}, id {id}) can&apos;t be read, and is left as it is.</source>
        <translation>{bowler}のゲーム{number}（{date}、ID {id}）は読み取れないため、そのままにしてあります。</translation>
    </message>
    <message>
        <source>an unnamed bowler</source>
        <translation>名前のないボウラー</translation>
    </message>
    <message>
        <source>no date</source>
        <translation>日付なし</translation>
    </message>
    <message>
        <source>it holds something else</source>
        <translation>別のデータが入っています</translation>
    </message>
    <message>
        <source>its tables are not those of its format</source>
        <translation>テーブルが形式と一致しません</translation>
    </message>
    <message>
        <source>a game has lost its night</source>
        <translation>セッションのないゲームがあります</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>アクセスが拒否されました</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>許可されていない操作です</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>ファイルまたはフォルダーがありません</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>フォルダーです</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>フォルダーではありません</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>ファイルがすでにあります</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>ファイル名が長すぎます</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>ファイルが大きすぎます</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>デバイスに空き容量がありません</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>ディスクの割り当てを超えました</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>読み取り専用のファイルシステムです</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>入出力エラーです</translation>
    </message>
    <message>
        <source>Invalid argument</source>
        <translation>引数が無効です</translation>
    </message>
    <message>
        <source>file is not a database</source>
        <translation>ファイルがデータベースではありません</translation>
    </message>
    <message>
        <source>database disk image is malformed</source>
        <translation>データベースが壊れています</translation>
    </message>
    <message>
        <source>Nothing was restored. {reason}</source>
        <translation>復元しませんでした。{reason}</translation>
    </message>
    <message>
        <source>Restored. The book as it was is among the backups</source>
        <translation>復元しました。復元前のスコアブックはバックアップにあります</translation>
    </message>
    <message>
        <source>No backup was made. {reason}</source>
        <translation>バックアップを作成しませんでした。{reason}</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Restore backup</source>
        <translation>バックアップを復元</translation>
    </message>
    <message>
        <source>Books (*.sqlite)</source>
        <translation>スコアブック (*.sqlite)</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>コピーを保存</translation>
    </message>
    <message>
        <source>Games (*.json)</source>
        <translation>ゲーム (*.json)</translation>
    </message>
    <message numerus="yes">
        <source>Not saved: {n} game. {reason}

A copy saved elsewhere can be imported later.</source>
        <comment>Not saved: {n:,} games. {reason}

A copy saved elsewhere can be imported later.</comment>
        <translation>
            <numerusform>{n:,}ゲームが保存されていません。{reason}

別の場所にコピーを保存すれば、後でインポートできます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>コピーを保存…</translation>
    </message>
    <message>
        <source>Close without saving</source>
        <translation>保存せずに閉じる</translation>
    </message>
    <message>
        <source>Backed up to {path}</source>
        <translation>{path}にバックアップしました</translation>
    </message>
    <message>
        <source>Nothing was changed. {reason}</source>
        <translation>変更しませんでした。{reason}</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存済み</translation>
    </message>
    <message>
        <source>The open sheet could not be read, and is put together from its games. Check whose turn it is.</source>
        <translation>開いていたシートを読み取れなかったため、ゲームから作り直しました。誰の番か確認してください。</translation>
    </message>
    <message>
        <source>The book was out of reach at the start, so this sheet replaces its last.</source>
        <translation>起動時にスコアブックにアクセスできなかったため、このシートが前回のシートに置き換わります。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message numerus="yes">
        <source>Exported {n} game to {path}</source>
        <comment>Exported {n:,} games to {path}</comment>
        <translation>
            <numerusform>{n:,}ゲームを{path}にエクスポートしました</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported. {reason}</source>
        <translation>エクスポートしませんでした。{reason}</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>エクスポート中…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message numerus="yes">
        <source>{n} problem</source>
        <comment>{n:,} problems</comment>
        <translation>
            <numerusform>問題{n:,}件</numerusform>
        </translation>
    </message>
    <message>
        <source>no problems</source>
        <translation>問題なし</translation>
    </message>
    <message>
        <source>Reading {name}…</source>
        <translation>{name}を読み込み中…</translation>
    </message>
    <message>
        <source>A report of more than {most:,} games can only be saved to a file.</source>
        <translation>{most:,}ゲームを超えるレポートは、ファイルへの保存のみできます。</translation>
    </message>
    <message>
        <source>Copied the report of the whole file</source>
        <translation>ファイル全体のレポートをコピーしました</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>レポートを保存</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>テキスト (*.txt)</translation>
    </message>
    <message>
        <source>Saving… {n}%</source>
        <translation>保存中… {n}%</translation>
    </message>
    <message>
        <source>Open games, a spreadsheet, another app&apos;s backup or photos</source>
        <translation>ゲーム、表計算ファイル、ほかのアプリのバックアップ、写真を開く</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message numerus="yes">
        <source>Imported {n} game from {name}. The File menu can take them back.</source>
        <comment>Imported {n:,} games from {name}. The File menu can take them back.</comment>
        <translation>
            <numerusform>{name}から{n:,}ゲームをインポートしました。「ファイル」メニューから取り消せます。</numerusform>
        </translation>
    </message>
    <message>
        <source>No game was new or changed.</source>
        <translation>新しいゲームや変更されたゲームはありませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>Took back {n} game of {name}.</source>
        <comment>Took back {n:,} games of {name}.</comment>
        <translation>
            <numerusform>{name}の{n:,}ゲームを取り消しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Taking back {name}…</source>
        <translation>{name}を取り消し中…</translation>
    </message>
    <message>
        <source>Differences ({n:,})</source>
        <translation>相違点（{n:,}）</translation>
    </message>
    <message>
        <source>Games ({n:,})</source>
        <translation>ゲーム（{n:,}）</translation>
    </message>
    <message>
        <source>Problems ({n:,})</source>
        <translation>問題（{n:,}）</translation>
    </message>
    <message>
        <source>Passed over ({n:,})</source>
        <translation>スキップ（{n:,}）</translation>
    </message>
    <message numerus="yes">
        <source>Columns ({n} used)</source>
        <comment>Columns ({n:,} used)</comment>
        <translation>
            <numerusform>列（{n:,}列を使用）</numerusform>
        </translation>
    </message>
    <message>
        <source>All with games</source>
        <translation>ゲームのあるものすべて</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was imported</source>
        <translation>キャンセルしました。何もインポートしていません</translation>
    </message>
    <message>
        <source>Nothing was imported. {reason}</source>
        <translation>インポートしませんでした。{reason}</translation>
    </message>
    <message>
        <source>That game is on this sheet. Click a box to correct it</source>
        <translation>そのゲームはこのシートにあります。マスをクリックして修正してください</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>No games here. A game comes to History with its first ball</source>
        <translation>ゲームがありません。1投目を入力すると履歴に入ります</translation>
    </message>
    <message>
        <source>No games match</source>
        <translation>該当するゲームがありません</translation>
    </message>
    <message numerus="yes">
        <source>Series {total} of {n} game</source>
        <comment>Series {total} of {n:,} games</comment>
        <translation>
            <numerusform>{n:,}ゲームのシリーズ {total}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored {n} game</source>
        <comment>Restored {n:,} games</comment>
        <translation>
            <numerusform>{n:,}ゲームを復元しました</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted {n} game. To restore, tick Deleted games</source>
        <comment>Deleted {n:,} games. To restore, tick Deleted games</comment>
        <translation>
            <numerusform>{n:,}ゲームを削除しました。復元するには「削除済み」をオンにします</numerusform>
        </translation>
    </message>
    <message>
        <source>A night of more than {most:,} games is printed a game at a time.</source>
        <translation>{most:,}ゲームを超えるセッションは1ゲームずつ印刷します。</translation>
    </message>
    <message numerus="yes">
        <source>Move {n} game.</source>
        <comment>Move {n:,} games.</comment>
        <translation>
            <numerusform>{n:,}ゲームを移動します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A team&apos;s game stays together, so {n} more goes along.</source>
        <comment>A team&apos;s game stays together, so {n:,} more go along.</comment>
        <translation>
            <numerusform>チームのゲームは分けられないため、ほかの{n:,}ゲームも一緒に移動します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved {n} game to {to}</source>
        <comment>Moved {n:,} games to {to}</comment>
        <translation>
            <numerusform>{n:,}ゲームを{to}に移動しました</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no other night to merge this one with</source>
        <translation>統合できるセッションがほかにありません</translation>
    </message>
    <message>
        <source>Merge all of {night}.</source>
        <translation>{night}の全体を統合します。</translation>
    </message>
    <message>
        <source>Both become {night}, with the earlier night&apos;s games first. This can&apos;t be undone.</source>
        <translation>両方が{night}になり、早いほうのゲームが先に並びます。この操作は元に戻せません。</translation>
    </message>
    <message>
        <source>Merged into {night}</source>
        <translation>{night}に統合しました</translation>
    </message>
    <message>
        <source>The sheet becomes game {number}.</source>
        <translation>シートはゲーム{number}になります。</translation>
    </message>
    <message>
        <source>Tea&amp;m and roster…</source>
        <translation>チームと名簿(&amp;M)…</translation>
    </message>
    <message>
        <source>Paste &amp;rosters…</source>
        <translation>名簿を貼り付け(&amp;R)…</translation>
    </message>
    <message>
        <source>S&amp;ubstitutes…</source>
        <translation>補欠(&amp;U)…</translation>
    </message>
    <message>
        <source>Re&amp;name or merge…</source>
        <translation>名前の変更・統合(&amp;N)…</translation>
    </message>
    <message>
        <source>Ne&amp;w team…</source>
        <translation>新しいチーム(&amp;W)…</translation>
    </message>
    <message>
        <source>Ta&amp;ke the team out</source>
        <translation>チームを外す(&amp;K)</translation>
    </message>
    <message>
        <source>a roster</source>
        <translation>名簿</translation>
    </message>
    <message>
        <source>the substitutes</source>
        <translation>補欠</translation>
    </message>
    <message>
        <source>taking a team out</source>
        <translation>チームの除外</translation>
    </message>
    <message>
        <source>{team} keeps its results, and its opponents to come have the bye</source>
        <translation>{team}の結果は残り、今後の対戦チームは相手なしになります</translation>
    </message>
    <message>
        <source>{team} has left the league. Undo brings it back</source>
        <translation>{team}をリーグから外しました。「元に戻す」で戻せます</translation>
    </message>
    <message>
        <source>There is no bowler in the text.</source>
        <translation>テキストにボウラーがいません。</translation>
    </message>
    <message>
        <source>{old} is {new} in every game and league</source>
        <translation>すべてのゲームとリーグで{old}を{new}に変更しました</translation>
    </message>
    <message numerus="yes">
        <source>{n} score</source>
        <comment>{n:,} scores</comment>
        <translation>
            <numerusform>スコア{n:,}件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} average</source>
        <comment>{n:,} averages</comment>
        <translation>
            <numerusform>アベレージ{n:,}件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} result</source>
        <comment>{n:,} results</comment>
        <translation>
            <numerusform>結果{n:,}件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} place</source>
        <comment>{n:,} places</comment>
        <translation>
            <numerusform>順位{n:,}件</numerusform>
        </translation>
    </message>
    <message>
        <source>The correction changed {counts}.</source>
        <translation>修正により{counts}が変わりました。</translation>
    </message>
    <message>
        <source>Press Enter on a team to name it and its bowlers, or paste the rosters.</source>
        <translation>チームを選んでEnterを押し、チーム名とボウラーを入力するか、名簿を貼り付けてください。</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>スコア(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;tandings</source>
        <translation>順位表(&amp;T)</translation>
    </message>
    <message>
        <source>B&amp;owlers</source>
        <translation>ボウラー(&amp;O)</translation>
    </message>
    <message>
        <source>S&amp;chedule</source>
        <translation>日程(&amp;C)</translation>
    </message>
    <message>
        <source>Week before</source>
        <translation>前の週</translation>
    </message>
    <message>
        <source>Week after</source>
        <translation>次の週</translation>
    </message>
    <message>
        <source>Undid {step}.</source>
        <translation>「{step}」を元に戻しました。</translation>
    </message>
    <message>
        <source>Redid {step}.</source>
        <translation>「{step}」をやり直しました。</translation>
    </message>
    <message>
        <source>League settings</source>
        <translation>リーグの設定</translation>
    </message>
    <message>
        <source>the settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Tables and leagues (*.csv *.tsv *.xlsx *.xls *.ods *.json *.txt);;All files (*)</source>
        <translation>表とリーグ (*.csv *.tsv *.xlsx *.xls *.ods *.json *.txt);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Import into a league</source>
        <translation>リーグにインポート</translation>
    </message>
    <message>
        <source>the pasted rosters</source>
        <translation>貼り付けた名簿</translation>
    </message>
    <message>
        <source>Nothing can be imported.</source>
        <translation>インポートできるものがありません。</translation>
    </message>
    <message>
        <source>The league has changed meanwhile. Import the file again.</source>
        <translation>この間にリーグが変更されました。ファイルをもう一度インポートしてください。</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>設定(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Import scores, rosters or a schedule…</source>
        <translation>スコア・名簿・日程をインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export the whole league…</source>
        <translation>リーグ全体をエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Ne&amp;xt season…</source>
        <translation>次のシーズン(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Delete the league…</source>
        <translation>リーグを削除(&amp;D)…</translation>
    </message>
    <message>
        <source>Export the whole league</source>
        <translation>リーグ全体をエクスポート</translation>
    </message>
    <message>
        <source>Workbook or JSON (*.xlsx *.json)</source>
        <translation>ワークブックまたはJSON (*.xlsx *.json)</translation>
    </message>
    <message>
        <source>Delete {league}, with its teams, schedule and standings?

Its games stay in History and Statistics, and the book is backed up first.</source>
        <translation>{league}を、チーム、日程、順位表ごと削除しますか？

ゲームは履歴と統計に残り、削除の前にスコアブックをバックアップします。</translation>
    </message>
    <message>
        <source>Deleted {league}. File &gt; Restore a backup brings it back</source>
        <translation>{league}を削除しました。「ファイル &gt; バックアップを復元」で戻せます</translation>
    </message>
    <message>
        <source>League</source>
        <translation>リーグ</translation>
    </message>
    <message>
        <source>Absent from this game on	A</source>
        <translation>このゲームから欠席	A</translation>
    </message>
    <message>
        <source>Absent for this game only	Shift+A</source>
        <translation>このゲームのみ欠席	Shift+A</translation>
    </message>
    <message>
        <source>Vacant from this game on	V</source>
        <translation>このゲームから欠員	V</translation>
    </message>
    <message>
        <source>Another bowler</source>
        <translation>別のボウラー</translation>
    </message>
    <message>
        <source>Counts as a substitute</source>
        <translation>補欠として扱う</translation>
    </message>
    <message>
        <source>Override the average or handicap…</source>
        <translation>アベレージやハンデを手動設定…</translation>
    </message>
    <message>
        <source>Earlier in the line-up</source>
        <translation>投球順を前へ</translation>
    </message>
    <message>
        <source>Later in the line-up</source>
        <translation>投球順を後ろへ</translation>
    </message>
    <message>
        <source>Forfeit…</source>
        <translation>棄権…</translation>
    </message>
    <message>
        <source>Postponed or bowled ahead…</source>
        <translation>後投げ・先投げ…</translation>
    </message>
    <message>
        <source>Clear the match</source>
        <translation>対戦をクリア</translation>
    </message>
    <message>
        <source>Match before</source>
        <translation>前の対戦</translation>
    </message>
    <message>
        <source>Match after</source>
        <translation>次の対戦</translation>
    </message>
    <message>
        <source>Order of typing</source>
        <translation>入力の順序</translation>
    </message>
    <message>
        <source>the override</source>
        <translation>手動設定</translation>
    </message>
    <message>
        <source>the forfeit</source>
        <translation>棄権</translation>
    </message>
    <message>
        <source>the day bowled</source>
        <translation>投球日</translation>
    </message>
    <message>
        <source>the clearing of the match</source>
        <translation>対戦のクリア</translation>
    </message>
    <message>
        <source>The match is cleared. Undo brings it back.</source>
        <translation>対戦をクリアしました。「元に戻す」で戻せます。</translation>
    </message>
    <message>
        <source>Nothing was changed. The match is no longer there.</source>
        <translation>変更しませんでした。その対戦はもうありません。</translation>
    </message>
    <message>
        <source>New league</source>
        <translation>新しいリーグ</translation>
    </message>
    <message>
        <source>From a &amp;file…</source>
        <translation>ファイルから(&amp;F)…</translation>
    </message>
    <message>
        <source>Another secretary&apos;s export, or a spreadsheet of scores or rosters</source>
        <translation>ほかのセクレタリーがエクスポートしたファイル、またはスコアや名簿の表計算ファイル</translation>
    </message>
    <message>
        <source>{league}, next season</source>
        <translation>{league}（次のシーズン）</translation>
    </message>
    <message>
        <source>Next season</source>
        <translation>次のシーズン</translation>
    </message>
    <message>
        <source>The teams and rosters carry over. A final average of {games} games or more is the entering average.</source>
        <translation>チームと名簿を引き継ぎます。{games}ゲーム以上の最終アベレージが初期アベレージになります。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>{pins} for {bowler}</source>
        <translation>{bowler}の{pins}</translation>
    </message>
    <message>
        <source>the absence of {bowler}</source>
        <translation>{bowler}の欠席</translation>
    </message>
    <message>
        <source>the vacancy</source>
        <comment>what was undone</comment>
        <translation>欠員</translation>
    </message>
    <message>
        <source>the place of {bowler}</source>
        <translation>{bowler}の枠</translation>
    </message>
    <message>
        <source>To fill a vacancy, type its bowler&apos;s name.</source>
        <translation>欠員を埋めるには、ボウラー名を入力してください。</translation>
    </message>
    <message>
        <source>the clearing of a score</source>
        <translation>スコアのクリア</translation>
    </message>
    <message>
        <source>the line-up&apos;s order</source>
        <translation>投球順</translation>
    </message>
    <message>
        <source>Share the standings</source>
        <translation>順位表を共有</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>ウェブページ (*.html)</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the tag of this translation&apos;s language, such as pt-BR</comment>
        <translation>ja</translation>
    </message>
    <message>
        <source>Edit the &amp;week…</source>
        <translation>週を編集(&amp;W)…</translation>
    </message>
    <message>
        <source>Wee&amp;k off before it</source>
        <translation>前に休みの週を入れる(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Remove the week off</source>
        <translation>休みの週を削除(&amp;R)</translation>
    </message>
    <message>
        <source>Pos&amp;ition round</source>
        <translation>ポジションマッチ(&amp;I)</translation>
    </message>
    <message>
        <source>Pair a&amp;new</source>
        <translation>組み直す(&amp;N)</translation>
    </message>
    <message>
        <source>New matches for every week after the last with scores</source>
        <translation>スコアのある最後の週より後の対戦をすべて組み直します</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状況</translation>
    </message>
    <message>
        <source>the schedule</source>
        <translation>日程</translation>
    </message>
    <message>
        <source>Week {week} has scores, whose date would move too. To correct a date, edit its week.</source>
        <translation>第{week}週にはスコアがあり、その日付も動いてしまいます。日付を直すには、その週を編集してください。</translation>
    </message>
    <message>
        <source>Paired anew from week {week}. Undo takes it back</source>
        <translation>第{week}週から組み直しました。「元に戻す」で戻せます</translation>
    </message>
    <message>
        <source>Type a score, A for absent, V for vacant, or a name.</source>
        <translation>スコア、A（欠席）、V（欠員）、または名前を入力してください。</translation>
    </message>
    <message>
        <source>All of this week&apos;s matches are typed.</source>
        <translation>この週の対戦はすべて入力済みです。</translation>
    </message>
    <message>
        <source>{pins} is above 300. A score under 100 ends with Enter.</source>
        <translation>{pins}は300を超えています。100未満のスコアはEnterで確定します。</translation>
    </message>
    <message>
        <source>New ad&amp;justment…</source>
        <translation>新しい調整(&amp;J)…</translation>
    </message>
    <message>
        <source>Change &amp;it…</source>
        <translation>変更(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Remove it</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>Ope&amp;ning totals…</source>
        <translation>繰越累計(&amp;N)…</translation>
    </message>
    <message>
        <source>Roll-off&apos;s &amp;winner…</source>
        <translation>決定戦の勝者(&amp;W)…</translation>
    </message>
    <message>
        <source>Standings after week {week} of {weeks}</source>
        <translation>第{week}週終了時の順位（全{weeks}週）</translation>
    </message>
    <message>
        <source>Nothing has been bowled yet</source>
        <translation>まだ投球がありません</translation>
    </message>
    <message>
        <source>Adjust&amp;ments ({count})</source>
        <translation>調整 {count}件(&amp;M)</translation>
    </message>
    <message>
        <source>an adjustment</source>
        <translation>調整</translation>
    </message>
    <message>
        <source>removing an adjustment</source>
        <translation>調整の削除</translation>
    </message>
    <message>
        <source>The adjustment is removed. Undo brings it back</source>
        <translation>調整を削除しました。「元に戻す」で戻せます</translation>
    </message>
    <message>
        <source>the opening totals</source>
        <translation>繰越累計</translation>
    </message>
    <message>
        <source>a roll-off</source>
        <translation>決定戦</translation>
    </message>
    <message>
        <source>The league&apos;s scores are not saved. {reason} You can go on typing; saving is tried again.</source>
        <translation>リーグのスコアが保存されていません。{reason}入力は続けられます。保存は再試行されます。</translation>
    </message>
    <message>
        <source>The scores typed last are not saved. {reason}</source>
        <translation>最後に入力したスコアが保存されていません。{reason}</translation>
    </message>
    <message>
        <source>This week has no matches.</source>
        <translation>この週には対戦がありません。</translation>
    </message>
    <message>
        <source>Add teams and a schedule, or import them, from the League menu.</source>
        <translation>「リーグ」メニューから、チームと日程を追加またはインポートしてください。</translation>
    </message>
    <message>
        <source>The next score, or Enter, goes on to: {match}</source>
        <translation>次のスコアかEnterで次へ進みます：{match}</translation>
    </message>
    <message>
        <source>How many games the teams&apos; series has ({keys})</source>
        <translation>チーム戦のシリーズのゲーム数（{keys}）</translation>
    </message>
    <message>
        <source>What the advice is for ({keys})</source>
        <translation>アドバイスの目標（{keys}）</translation>
    </message>
    <message>
        <source>The team&apos;s win</source>
        <translation>チームの勝利</translation>
    </message>
    <message>
        <source>The high game</source>
        <translation>ハイゲーム</translation>
    </message>
    <message>
        <source>The win</source>
        <translation>勝利</translation>
    </message>
    <message>
        <source>A personal best</source>
        <translation>自己ベスト</translation>
    </message>
    <message>
        <source>A score</source>
        <translation>目標スコア</translation>
    </message>
    <message>
        <source>Beating {rival}</source>
        <translation>{rival}に勝つ</translation>
    </message>
    <message>
        <source>&amp;Take it down</source>
        <translation>表示をやめる(&amp;T)</translation>
    </message>
    <message>
        <source>The scoreboard&apos;s display has gone. It comes back when the display does</source>
        <translation>スコアボードのディスプレイが見つかりません。再接続すると表示が戻ります</translation>
    </message>
    <message>
        <source>Esc closes</source>
        <translation>Escで閉じる</translation>
    </message>
    <message>
        <source>{name}, page {n}</source>
        <translation>{name}、{n}ページ</translation>
    </message>
    <message>
        <source>Pasted picture</source>
        <translation>貼り付けた画像</translation>
    </message>
    <message>
        <source>Photos and PDFs ({patterns});;All files (*)</source>
        <translation>写真とPDF ({patterns});;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Add photos</source>
        <translation>写真を追加</translation>
    </message>
    <message numerus="yes">
        <source>{n} more could not be read.</source>
        <comment>{n:,} more could not be read.</comment>
        <translation>
            <numerusform>ほかに{n:,}件を読み取れませんでした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} line found</source>
        <comment>{n:,} lines found</comment>
        <translation>
            <numerusform>{n:,}行を検出</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} frame to check</source>
        <comment>{n} frames to check</comment>
        <translation>
            <numerusform>要確認{n}フレーム</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} line needs a name</source>
        <comment>{n:,} lines need a name</comment>
        <translation>
            <numerusform>名前のない行{n:,}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} is unfinished</source>
        <comment>{n:,} are unfinished</comment>
        <translation>
            <numerusform>未完了{n:,}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} is in the book</source>
        <comment>{n:,} are in the book</comment>
        <translation>
            <numerusform>登録済み{n:,}</numerusform>
        </translation>
    </message>
    <message>
        <source>No scores were read</source>
        <translation>スコアを読み取れませんでした</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Import {n} game</source>
        <comment>&amp;Import {n:,} games</comment>
        <translation>
            <numerusform>{n:,}ゲームをインポート(&amp;I)</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>インポート(&amp;I)</translation>
    </message>
    <message>
        <source>Nothing is imported yet. Check the marked frames and name each line, or untick the lines that you don&apos;t want.</source>
        <translation>まだインポートしていません。印の付いたフレームを確認して各行に名前を付けるか、不要な行のチェックを外してください。</translation>
    </message>
    <message numerus="yes">
        <source>{n} photo</source>
        <comment>{n:,} photos</comment>
        <translation>
            <numerusform>写真{n:,}枚</numerusform>
        </translation>
    </message>
    <message>
        <source>Close without importing? What you typed is lost.</source>
        <translation>インポートせずに閉じますか？入力した内容は失われます。</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Go back</source>
        <translation>戻る(&amp;G)</translation>
    </message>
    <message>
        <source>Nothing is left to check. Click a box to correct it, or press Import</source>
        <translation>確認はすべて終わりました。マスをクリックして修正するか、「インポート」を押してください</translation>
    </message>
    <message>
        <source>Type who bowled this line, and Enter. Untick a line that you don&apos;t want</source>
        <translation>この行のボウラー名を入力してEnterを押します。不要な行はチェックを外します</translation>
    </message>
    <message>
        <source>Type the rest of this line, or press Enter to leave it out</source>
        <translation>この行の続きを入力するか、Enterで除外します</translation>
    </message>
    <message>
        <source>Frame {frame} is in doubt. Press Enter if it is as in the photo, or type it</source>
        <translation>第{frame}フレームが不確かです。写真のとおりならEnterを押し、違えば入力してください</translation>
    </message>
    <message>
        <source>Copied the sheet as a picture</source>
        <translation>シートを画像としてコピーしました</translation>
    </message>
    <message>
        <source>The whole night</source>
        <translation>セッション全体</translation>
    </message>
    <message>
        <source>A blank sheet</source>
        <translation>白紙のシート</translation>
    </message>
    <message>
        <source>The report</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>PDFとして保存</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The disk is full</source>
        <translation>ディスクがいっぱいです</translation>
    </message>
    <message>
        <source>No printer is set up. Add one, or use Save as PDF.</source>
        <translation>プリンターが設定されていません。追加するか、「PDFとして保存」を使ってください。</translation>
    </message>
    <message>
        <source>Nothing was printed. {reason}.</source>
        <translation>印刷しませんでした。{reason}。</translation>
    </message>
    <message>
        <source>No fonts are installed, so the page would be blank</source>
        <translation>フォントがインストールされていないため、白紙になります</translation>
    </message>
    <message>
        <source>The printer or file could not be opened</source>
        <translation>プリンターまたはファイルを開けませんでした</translation>
    </message>
    <message>
        <source>Add bowler</source>
        <comment>what was undone</comment>
        <translation>ボウラーを追加</translation>
    </message>
    <message>
        <source>Sit out</source>
        <comment>what was undone</comment>
        <translation>休憩</translation>
    </message>
    <message>
        <source>{name} sits out. To bring them back, click the name, then Bowler &gt; Sit out</source>
        <translation>{name}は休憩中です。戻すには、名前をクリックして「ボウラー &gt; 休憩」を選びます</translation>
    </message>
    <message>
        <source>a move</source>
        <comment>what was undone: a bowler&apos;s, up or down</comment>
        <translation>順番の移動</translation>
    </message>
    <message>
        <source>Remove bowler</source>
        <comment>what was undone</comment>
        <translation>ボウラーを削除</translation>
    </message>
    <message>
        <source>a bowler&apos;s details</source>
        <comment>what was undone</comment>
        <translation>ボウラーの詳細</translation>
    </message>
    <message>
        <source>That line is a team&apos;s total, which nobody bowls</source>
        <translation>その行はチームのトータルで、投げる人はいません</translation>
    </message>
    <message>
        <source>the substitution</source>
        <comment>what was undone</comment>
        <translation>交代</translation>
    </message>
    <message>
        <source>Only a bowler&apos;s own line has bowling balls</source>
        <translation>ボールを設定できるのは個人の行だけです</translation>
    </message>
    <message>
        <source>the bowling balls</source>
        <comment>what was undone</comment>
        <translation>使用ボール</translation>
    </message>
    <message>
        <source>New night</source>
        <translation>新しいセッション</translation>
    </message>
    <message>
        <source>These hold for the night&apos;s earlier games too, but a move to other lanes does not. Game &gt; New night starts afresh.</source>
        <translation>レーンの移動を除き、このセッションのこれまでのゲームにも適用されます。新しく始めるには「ゲーム &gt; 新しいセッション」を選びます。</translation>
    </message>
    <message>
        <source>the night&apos;s details</source>
        <comment>what was undone</comment>
        <translation>セッションの詳細</translation>
    </message>
    <message>
        <source>Reset</source>
        <comment>what was undone</comment>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Game {number} starts again. Reset once more clears the series too.</source>
        <translation>ゲーム{number}をやり直します。もう一度リセットするとシリーズもクリアされます。</translation>
    </message>
    <message>
        <source>Next game</source>
        <comment>what was undone</comment>
        <translation>次のゲーム</translation>
    </message>
    <message>
        <source>Game {number} was not finished.</source>
        <translation>ゲーム{number}は途中でした。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>the simulation</source>
        <comment>what was undone</comment>
        <translation>シミュレーション</translation>
    </message>
    <message>
        <source>Simulated. A game with such balls counts for no average</source>
        <translation>シミュレーションしました。この投球を含むゲームはアベレージに入りません</translation>
    </message>
    <message>
        <source>This sheet is from an earlier night, {date}. Reset begins a new one.</source>
        <translation>このシートは以前のセッション（{date}）のものです。リセットすると新しく始まります。</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>what was undone</comment>
        <translation>削除</translation>
    </message>
    <message>
        <source>That is 1 and a miss. For a strike, Backspace twice and type X</source>
        <translation>1本とミスになりました。ストライクならBackspaceを2回押してXを入力します</translation>
    </message>
    <message>
        <source>Backspace</source>
        <comment>what was undone</comment>
        <translation>1投取り消し</translation>
    </message>
    <message>
        <source>Only a first ball that takes 1 to 8 pins can leave a split</source>
        <translation>スプリットになるのは、1投目で1～8本倒したときだけです</translation>
    </message>
    <message>
        <source>a split</source>
        <comment>what was undone: marking it</comment>
        <translation>スプリット</translation>
    </message>
    <message>
        <source>There is nothing left to bowl. Click a box to correct it, or press Backspace</source>
        <translation>投球は残っていません。マスをクリックして修正するか、Backspaceを押してください</translation>
    </message>
    <message>
        <source>That frame has not been reached.</source>
        <translation>そのフレームにはまだ進んでいません。</translation>
    </message>
    <message>
        <source>Copied {marks}</source>
        <translation>{marks} をコピーしました</translation>
    </message>
    <message>
        <source>This line has no balls to copy</source>
        <translation>この行にはコピーする投球がありません</translation>
    </message>
    <message>
        <source>Not pasted. {reason}</source>
        <translation>貼り付けませんでした。{reason}</translation>
    </message>
    <message>
        <source>The line holds those marks already</source>
        <translation>この行にはすでに同じ内容が入っています</translation>
    </message>
    <message>
        <source>Paste</source>
        <comment>what was undone</comment>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>the line-up</source>
        <comment>what was undone</comment>
        <translation>オーダー</translation>
    </message>
    <message>
        <source>The sheet has a game in progress.</source>
        <translation>シートに進行中のゲームがあります。</translation>
    </message>
    <message>
        <source>Bowl the match</source>
        <translation>対戦を始める</translation>
    </message>
    <message>
        <source>This match is due on {date}. Bowled today, it counts as bowled ahead.</source>
        <translation>この対戦の予定日は{date}です。今日投げると先投げになります。</translation>
    </message>
    <message>
        <source>That match is no longer in the schedule.</source>
        <translation>その対戦はもう日程にありません。</translation>
    </message>
    <message>
        <source>Neither team has a bowler yet. Fill in their rosters first.</source>
        <translation>どちらのチームにもボウラーがいません。先に名簿を入力してください。</translation>
    </message>
    <message>
        <source>{name} is on two lines. Correct one of the names.</source>
        <translation>{name}が2つの行にあります。どちらかの名前を修正してください。</translation>
    </message>
    <message>
        <source>{name} has no place in either line-up, so the league leaves that game out.</source>
        <translation>{name}はどちらのオーダーにもいないため、そのゲームはリーグに入りません。</translation>
    </message>
    <message>
        <source>Points in week {week}</source>
        <translation>第{week}週のポイント</translation>
    </message>
    <message>
        <source>{points}. The match is over, and what is bowled now is not the league&apos;s.</source>
        <translation>{points}。対戦は終了しました。これ以降の投球はリーグに入りません。</translation>
    </message>
    <message>
        <source>This sheet is no longer the league&apos;s match. Bowl live, in the League tab, brings it back.</source>
        <translation>このシートはリーグの対戦ではなくなりました。「リーグ」タブの「ライブ入力」で戻せます。</translation>
    </message>
    <message>
        <source>To change who bowls here, use Bowler &gt; Substitute, or Game &gt; Teams and line-up</source>
        <translation>投げる人を変えるには「ボウラー &gt; 交代」か「ゲーム &gt; チームとオーダー」を使います</translation>
    </message>
    <message>
        <source>Type the bowler&apos;s name, and any handicap: Lily +40. Enter goes on to the next ball</source>
        <translation>ボウラー名と、あればハンデを入力します（例：さくら +40）。Enterで次の投球へ進みます</translation>
    </message>
    <message>
        <source>For {name} to catch up, click frame 1 and tick Bowler &gt; Stay on this line</source>
        <translation>{name}が追いつくには、第1フレームをクリックして「ボウラー &gt; この行で続ける」をオンにします</translation>
    </message>
    <message>
        <source>Nothing left to bowl</source>
        <translation>投球は残っていません</translation>
    </message>
    <message>
        <source>{bowler}: mark the pins left standing</source>
        <translation>{bowler}：残りピンを選んでください</translation>
    </message>
    <message>
        <source>{bowler}: {pins} down, leaving the {leave} split</source>
        <translation>{bowler}：{pins}本、残りは{leave}のスプリット</translation>
    </message>
    <message>
        <source>{bowler}: {pins} down, leaving {leave}</source>
        <translation>{bowler}：{pins}本、残りは{leave}</translation>
    </message>
    <message>
        <source>{name} is a league. Type its scores in the League tab, or name another event.</source>
        <translation>{name}はリーグです。スコアは「リーグ」タブで入力するか、別のイベント名にしてください。</translation>
    </message>
    <message>
        <source>the typed scores</source>
        <comment>what was undone</comment>
        <translation>入力したスコア</translation>
    </message>
    <message numerus="yes">
        <source>{n} game of {date} is in History</source>
        <comment>{n} games of {date} are in History</comment>
        <translation>
            <numerusform>{date}の{n}ゲームを履歴に入れました</numerusform>
        </translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>シート</translation>
    </message>
    <message>
        <source>Nobody is left to bowl for {team}</source>
        <translation>{team}にはもう投げる人がいません</translation>
    </message>
    <message>
        <source>This breakdown</source>
        <translation>この内訳</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>このページ</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message numerus="yes">
        <source>A report for {n} bowler</source>
        <comment>A report for each of {n:,} bowlers</comment>
        <translation>
            <numerusform>{n:,}人分の個人レポート</numerusform>
        </translation>
    </message>
    <message>
        <source>Bowler&apos;s report</source>
        <translation>個人レポート</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>集計中…</translation>
    </message>
    <message>
        <source>No counted ten-pin games yet. Finish one on the sheet, or drop a file here</source>
        <translation>集計対象のテンピンのゲームがまだありません。シートで1ゲーム終えるか、ここにファイルをドロップしてください</translation>
    </message>
    <message>
        <source>No counted games match</source>
        <translation>該当する集計対象のゲームがありません</translation>
    </message>
    <message>
        <source>There are no figures to print</source>
        <translation>印刷する数値がありません</translation>
    </message>
    <message>
        <source>Save the chart as a picture</source>
        <translation>グラフを画像として保存</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>画像 (*.png)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Open or import…</source>
        <translation>開く・インポート…</translation>
    </message>
    <message>
        <source>Take back an import…</source>
        <translation>インポートを取り消す…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>New league…</source>
        <translation>新しいリーグ…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>印刷…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>バックアップ…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>バックアップを復元…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>画像としてコピー</translation>
    </message>
    <message>
        <source>Mark as a split</source>
        <translation>スプリットの印を付ける</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>次のゲーム</translation>
    </message>
    <message>
        <source>New night…</source>
        <translation>新しいセッション…</translation>
    </message>
    <message>
        <source>Night details and handicap…</source>
        <translation>セッションの詳細とハンデ…</translation>
    </message>
    <message>
        <source>Teams and line-up…</source>
        <translation>チームとオーダー…</translation>
    </message>
    <message>
        <source>Other team</source>
        <translation>相手チーム</translation>
    </message>
    <message>
        <source>Type scores…</source>
        <translation>スコアだけ入力…</translation>
    </message>
    <message>
        <source>Simulate a frame</source>
        <translation>1フレームをシミュレーション</translation>
    </message>
    <message>
        <source>Simulate the rest of the game</source>
        <translation>ゲームの残りをシミュレーション</translation>
    </message>
    <message>
        <source>&amp;Bowler</source>
        <comment>the menu</comment>
        <translation>ボウラー(&amp;B)</translation>
    </message>
    <message>
        <source>Add bowler</source>
        <translation>ボウラーを追加</translation>
    </message>
    <message>
        <source>Type the name</source>
        <translation>名前を入力</translation>
    </message>
    <message>
        <source>Details: average, score, note…</source>
        <translation>詳細（アベレージ、スコア、メモ）…</translation>
    </message>
    <message>
        <source>Absent…</source>
        <translation>欠席（ブラインド）…</translation>
    </message>
    <message>
        <source>Substitute…</source>
        <translation>交代…</translation>
    </message>
    <message>
        <source>Bowling balls…</source>
        <translation>使用ボール…</translation>
    </message>
    <message>
        <source>Stay on this line</source>
        <translation>この行で続ける</translation>
    </message>
    <message>
        <source>Sit out</source>
        <translation>休憩</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Remove bowler</source>
        <translation>ボウラーを削除</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Pins</source>
        <comment>shows the pin deck</comment>
        <translation>ピン</translation>
    </message>
    <message>
        <source>Outlook</source>
        <translation>予想</translation>
    </message>
    <message>
        <source>Scoreboard…</source>
        <translation>スコアボード…</translation>
    </message>
    <message>
        <source>Show leaves under the frames</source>
        <translation>フレームの下に残りピンを表示</translation>
    </message>
    <message>
        <source>Show a miss as a dash</source>
        <translation>ミスを「-」で表示</translation>
    </message>
    <message>
        <source>System colours</source>
        <translation>システムの配色</translation>
    </message>
    <message>
        <source>Light colours</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark colours</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語 (Language)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル（英語）</translation>
    </message>
    <message>
        <source>About bowlingqt</source>
        <translation>bowlingqtについて</translation>
    </message>
    <message>
        <source>Search History</source>
        <translation>履歴を検索</translation>
    </message>
    <message>
        <source>Delete the chosen games</source>
        <translation>選択したゲームを削除</translation>
    </message>
    <message>
        <source>Close the file&apos;s tab</source>
        <translation>ファイルのタブを閉じる</translation>
    </message>
    <message>
        <source>Choose the Outlook&apos;s target</source>
        <translation>予想の目標を選ぶ</translation>
    </message>
    <message>
        <source>Choose the length of the series</source>
        <translation>シリーズのゲーム数を選ぶ</translation>
    </message>
    <message>
        <source>Close the scoreboard</source>
        <translation>スコアボードを閉じる</translation>
    </message>
    <message>
        <source>Nothing was written. {reason}</source>
        <translation>書き込みませんでした。{reason}</translation>
    </message>
    <message>
        <source>bowlingqt crashed the last time. Every ball that was saved is here.</source>
        <translation>前回bowlingqtは異常終了しました。保存済みの投球はすべて残っています。</translation>
    </message>
    <message>
        <source>Something went wrong: {kind}: {error}. The sheet is still here.</source>
        <translation>問題が発生しました：{kind}: {error}。シートはそのまま残っています。</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>詳細は{path}にあります</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム数</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>相違点</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>of a text file</comment>
        <translation>行</translation>
    </message>
    <message>
        <source>Marks, or problems</source>
        <translation>投球内容または問題</translation>
    </message>
    <message>
        <source>(the file)</source>
        <translation>（ファイル）</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>全期間</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>過去30日間</translation>
    </message>
    <message>
        <source>This season</source>
        <translation>今シーズン</translation>
    </message>
    <message>
        <source>Last season</source>
        <translation>前シーズン</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>今年</translation>
    </message>
    <message>
        <source>Between…</source>
        <translation>期間指定…</translation>
    </message>
    <message>
        <source>League or event</source>
        <translation>リーグ・イベント</translation>
    </message>
    <message>
        <source>Marks</source>
        <comment>such as X 7/ 9-</comment>
        <translation>投球内容</translation>
    </message>
    <message>
        <source>⚠ This game can&apos;t be read</source>
        <translation>⚠ このゲームは読み取れません</translation>
    </message>
    <message>
        <source>All nights</source>
        <translation>すべてのセッション</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>相違あり</translation>
    </message>
    <message>
        <source>In the book</source>
        <translation>登録済み</translation>
    </message>
    <message>
        <source>New</source>
        <comment>a game</comment>
        <translation>新規</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>集計対象外</translation>
    </message>
    <message>
        <source>Total only</source>
        <translation>トータルのみ</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>見出し</translation>
    </message>
    <message>
        <source>First cell</source>
        <translation>最初のセル</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>読み込み方</translation>
    </message>
    <message>
        <source>Spread of scores, in percent of games</source>
        <translation>スコアの分布（ゲーム数の割合）</translation>
    </message>
    <message>
        <source>These games are known only by totals</source>
        <translation>これらのゲームはトータルしかわかりません</translation>
    </message>
    <message>
        <source>Average by frame</source>
        <translation>フレーム別の平均</translation>
    </message>
    <message>
        <source>Games without a date belong to no series</source>
        <translation>日付のないゲームはシリーズに入りません</translation>
    </message>
    <message>
        <source>Average by game of the series</source>
        <translation>シリーズ内のゲーム別アベレージ</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date, in the letters of QDate.toString</comment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>a ball</source>
        <comment>what was undone</comment>
        <translation>投球</translation>
    </message>
    <message>
        <source>a name</source>
        <comment>what was undone</comment>
        <translation>名前</translation>
    </message>
    <message>
        <source>Avg</source>
        <comment>average</comment>
        <translation>AVG</translation>
    </message>
    <message>
        <source>Hcp</source>
        <comment>handicap</comment>
        <translation>HDCP</translation>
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
        <translation>ピン数</translation>
    </message>
    <message>
        <source>{points} in all</source>
        <translation>合計{points}</translation>
    </message>
    <message>
        <source>forfeit</source>
        <translation>棄権</translation>
    </message>
    <message>
        <source>Points: {points}.</source>
        <translation>ポイント：{points}。</translation>
    </message>
    <message>
        <source>override</source>
        <translation>手動設定</translation>
    </message>
    <message>
        <source>Figure</source>
        <comment>a statistic</comment>
        <translation>項目</translation>
    </message>
    <message>
        <source>Leave</source>
        <comment>the pins left standing</comment>
        <translation>残りピン</translation>
    </message>
    <message>
        <source>Made</source>
        <comment>spares</comment>
        <translation>カバー</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>バックアップを復元</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>The backup takes the place of the whole book, which is backed up first.</source>
        <translation>スコアブック全体がバックアップの内容に置き換わります。その前に現在の内容をバックアップします。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>ほかのファイル…</translation>
    </message>
    <message>
        <source>Books (*.sqlite);;All files (*)</source>
        <translation>スコアブック (*.sqlite);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>That is no date. Type the year, month and day, such as 2025-03-26</source>
        <translation>日付ではありません。2025-03-26のように年、月、日を入力してください</translation>
    </message>
    <message>
        <source>All bowlers</source>
        <translation>全ボウラー</translation>
    </message>
    <message>
        <source>All teams</source>
        <translation>全チーム</translation>
    </message>
    <message>
        <source>All leagues</source>
        <comment>and events</comment>
        <translation>全リーグ</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>From</source>
        <comment>a date</comment>
        <translation>開始日</translation>
    </message>
    <message>
        <source>To</source>
        <comment>a date</comment>
        <translation>終了日</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>全ルール</translation>
    </message>
    <message>
        <source>All centres</source>
        <translation>全センター</translation>
    </message>
    <message>
        <source>All patterns</source>
        <translation>全パターン</translation>
    </message>
    <message>
        <source>Ball</source>
        <comment>the bowling ball</comment>
        <translation>ボール</translation>
    </message>
    <message>
        <source>All balls</source>
        <comment>bowling balls</comment>
        <translation>全ボール</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>相違点</translation>
    </message>
    <message>
        <source>&amp;Take the file’s version of all</source>
        <translation>すべてファイルの内容にする(&amp;T)</translation>
    </message>
    <message>
        <source>Tick a game to take the file’s version. The others stay as they are.</source>
        <translation>チェックしたゲームはファイルの内容になります。ほかはそのままです。</translation>
    </message>
    <message>
        <source>&amp;Workbook (xlsx), with a summary, to hand to a teammate</source>
        <translation>ワークブック（xlsx）：集計付き、チームメイトに渡す用(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;CSV, for any spreadsheet</source>
        <translation>CSV：表計算ソフト用(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;JSON, for programs</source>
        <translation>JSON：プログラム用(&amp;J)</translation>
    </message>
    <message>
        <source>Each can be imported again, with nothing lost.</source>
        <translation>どの形式も、情報を失わずに再インポートできます。</translation>
    </message>
    <message numerus="yes">
        <source>{n} game to export</source>
        <comment>{n:,} games to export</comment>
        <translation>
            <numerusform>エクスポート対象：{n:,}ゲーム</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Only problems</source>
        <translation>問題のみ(&amp;O)</translation>
    </message>
    <message>
        <source>The file&apos;s games</source>
        <translation>ファイル内のゲーム</translation>
    </message>
    <message>
        <source>The chosen game&apos;s report</source>
        <translation>選択したゲームのレポート</translation>
    </message>
    <message>
        <source>&amp;Copy report</source>
        <translation>レポートをコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save report…</source>
        <translation>レポートを保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>印刷(&amp;P)…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>インポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Import {name}</source>
        <translation>{name}をインポート</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月が先</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日が先</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>年が先</translation>
    </message>
    <message>
        <source>For games without one</source>
        <translation>指定のないゲームに適用</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>ファイルのとおり</translation>
    </message>
    <message>
        <source>&amp;Keep games with problems, as “not counted”</source>
        <translation>問題のあるゲームも「集計対象外」として残す(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Worksheet</source>
        <translation>ワークシート(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Bowler</source>
        <translation>ボウラー(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Dates</source>
        <translation>日付(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;League or event</source>
        <translation>リーグ・イベント(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>ルール(&amp;R)</translation>
    </message>
    <message>
        <source>Games found</source>
        <translation>見つかったゲーム</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Read the chosen &amp;column as</source>
        <translation>選択した列の読み込み方(&amp;C)</translation>
    </message>
    <message>
        <source>Take back an import</source>
        <translation>インポートを取り消す</translation>
    </message>
    <message>
        <source>Imports</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>All the import&apos;s games leave the book, those corrected since too. The book is backed up first, and the file can be imported again.</source>
        <translation>そのインポートのゲームは、後で修正したものも含めてすべてスコアブックから除かれます。先にバックアップを作成します。ファイルは再インポートできます。</translation>
    </message>
    <message>
        <source>Nothing has been imported.</source>
        <translation>インポートしたものはありません。</translation>
    </message>
    <message>
        <source>Take back</source>
        <comment>an import</comment>
        <translation>取り消す</translation>
    </message>
    <message>
        <source>Correct a game</source>
        <translation>ゲームを修正</translation>
    </message>
    <message>
        <source>Type the &amp;name</source>
        <translation>名前を入力(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Average, score, note…</source>
        <translation>アベレージ、スコア、メモ(&amp;A)…</translation>
    </message>
    <message>
        <source>S&amp;ubstitute…</source>
        <translation>交代(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Bowling balls…</source>
        <translation>使用ボール(&amp;B)…</translation>
    </message>
    <message>
        <source>Night &amp;details…</source>
        <translation>セッションの詳細(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search bowlers, teams, leagues, notes, dates and scores</source>
        <translation>ボウラー、チーム、リーグ、メモ、日付、スコアを検索</translation>
    </message>
    <message>
        <source>Deleted games</source>
        <translation>削除済み</translation>
    </message>
    <message>
        <source>Shared games</source>
        <translation>分担したゲーム</translation>
    </message>
    <message>
        <source>Baker games, and those with a substitute, that the bowler was in</source>
        <translation>そのボウラーが参加したベーカー方式のゲームと、交代のあったゲーム</translation>
    </message>
    <message>
        <source>Nights</source>
        <translation>セッション</translation>
    </message>
    <message>
        <source>&amp;Correct…</source>
        <translation>修正(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Move…</source>
        <translation>移動(&amp;M)…</translation>
    </message>
    <message>
        <source>Merge nigh&amp;ts…</source>
        <translation>セッションを統合(&amp;T)…</translation>
    </message>
    <message>
        <source>Move to another night</source>
        <translation>別のセッションに移動</translation>
    </message>
    <message>
        <source>Merge two nights</source>
        <translation>2つのセッションを統合</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>games, to another night</comment>
        <translation>移動</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>統合</translation>
    </message>
    <message>
        <source>A new night</source>
        <translation>新しいセッション</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <comment>a night</comment>
        <translation>移動先(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Into</source>
        <comment>a night</comment>
        <translation>統合先(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>日付(&amp;D)</translation>
    </message>
    <message>
        <source>Rename or merge bowlers</source>
        <translation>ボウラー名の変更・統合</translation>
    </message>
    <message>
        <source>&amp;New name</source>
        <translation>新しい名前(&amp;N)</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>All games of {old} become those of {new}. This can&apos;t be undone.</source>
        <translation>{old}のゲームはすべて{new}のものになります。この操作は元に戻せません。</translation>
    </message>
    <message>
        <source>To merge two bowlers, type the other&apos;s name.</source>
        <translation>2人を統合するには、もう一方の名前を入力してください。</translation>
    </message>
    <message>
        <source>Adjustment</source>
        <translation>調整</translation>
    </message>
    <message>
        <source>&amp;Team or bowler</source>
        <translation>チームまたはボウラー(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Week</source>
        <translation>週(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation>理由(&amp;R)</translation>
    </message>
    <message>
        <source>It is added from the end of its week. A minus sign takes away: -2.</source>
        <translation>その週の終了時から加算されます。減らすにはマイナスを付けます（例：-2）。</translation>
    </message>
    <message>
        <source>Give an amount to add or take away.</source>
        <translation>加算または減算する値を入力してください。</translation>
    </message>
    <message>
        <source>Give a reason, for whoever asks later.</source>
        <translation>後で確認できるように、理由を入力してください。</translation>
    </message>
    <message>
        <source>Opening totals</source>
        <translation>繰越累計</translation>
    </message>
    <message>
        <source>&amp;Teams</source>
        <translation>チーム(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Bowlers</source>
        <translation>ボウラー(&amp;B)</translation>
    </message>
    <message>
        <source>For a league taken over in mid-season: copy its last standings sheet. The weeks that you enter after it add to these.</source>
        <translation>シーズン途中で引き継いだリーグ用です。最新の順位表を書き写してください。以降に入力した週はこれに加算されます。</translation>
    </message>
    <message>
        <source>Totals at the end of &amp;week</source>
        <translation>累計の最終週(&amp;W)</translation>
    </message>
    <message>
        <source>Roll-off</source>
        <translation>決定戦</translation>
    </message>
    <message>
        <source>Not bowled yet</source>
        <translation>未実施</translation>
    </message>
    <message>
        <source>Tied on points for first place: {teams}.</source>
        <translation>同ポイントで1位：{teams}。</translation>
    </message>
    <message>
        <source>&amp;Winner</source>
        <translation>勝者(&amp;W)</translation>
    </message>
    <message>
        <source>What the correction changed</source>
        <translation>修正による変更点</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>コピー(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Dismiss</source>
        <translation>閉じる(&amp;D)</translation>
    </message>
    <message>
        <source>{field}: &quot;{text}&quot; is not a number such as 3 or 2.5.</source>
        <translation>{field}：「{text}」は3や2.5のような数値ではありません。</translation>
    </message>
    <message>
        <source>{field}: &quot;{text}&quot; is not a whole number from {least:,} to {most:,}.</source>
        <translation>{field}：「{text}」は{least:,}～{most:,}の整数ではありません。</translation>
    </message>
    <message>
        <source>Such as Tuesday Mixed</source>
        <translation>例：火曜ミックス</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>None</source>
        <comment>a setting left blank</comment>
        <translation>なし</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>週数</translation>
    </message>
    <message>
        <source>First &amp;date</source>
        <translation>開始日(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>C&amp;entre</source>
        <translation>センター(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Weeks</source>
        <translation>週数(&amp;W)</translation>
    </message>
    <message>
        <source>The league needs a name.</source>
        <translation>リーグ名を入力してください。</translation>
    </message>
    <message>
        <source>The weeks to come may be paired anew.</source>
        <translation>今後の週の対戦は組み直されることがあります。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>From week</source>
        <translation>開始週</translation>
    </message>
    <message>
        <source>New teams take the &amp;places of those that have only a number</source>
        <translation>番号だけのチームを新しいチームで置き換える(&amp;P)</translation>
    </message>
    <message>
        <source>What the import does</source>
        <translation>インポートの内容</translation>
    </message>
    <message>
        <source>League&apos;s &amp;name</source>
        <translation>リーグ名(&amp;N)</translation>
    </message>
    <message>
        <source>Rosters hold from &amp;week</source>
        <translation>名簿の適用開始週(&amp;W)</translation>
    </message>
    <message>
        <source>Is &quot;{name}&quot; the same as &quot;{known}&quot;?</source>
        <translation>「{name}」は「{known}」と同じですか？</translation>
    </message>
    <message>
        <source>No, another team</source>
        <translation>いいえ、別のチーム</translation>
    </message>
    <message>
        <source>No, another bowler</source>
        <translation>いいえ、別のボウラー</translation>
    </message>
    <message>
        <source>Yes, the same</source>
        <translation>はい、同じ</translation>
    </message>
    <message>
        <source>Sh&amp;are…</source>
        <translation>共有(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;League</source>
        <comment>the menu</comment>
        <translation>リーグ(&amp;L)</translation>
    </message>
    <message>
        <source>Standings after week {week}</source>
        <translation>第{week}週終了時の順位表</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>順位表</translation>
    </message>
    <message>
        <source>Recap sheets for week {week}</source>
        <translation>第{week}週の対戦記録表</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>手動設定</translation>
    </message>
    <message>
        <source>For {name}, on this night only. An empty field follows the rules.</source>
        <translation>{name}のこの日だけの設定です。空欄はルールどおりになります。</translation>
    </message>
    <message>
        <source>&amp;Average</source>
        <translation>アベレージ(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Handicap</source>
        <translation>ハンディキャップ(&amp;H)</translation>
    </message>
    <message>
        <source>A&amp;bsent score</source>
        <translation>ブラインドスコア(&amp;B)</translation>
    </message>
    <message>
        <source>Forfeit</source>
        <translation>棄権</translation>
    </message>
    <message>
        <source>A team loses what it forfeits. Its opponent must still earn the points.</source>
        <translation>棄権した分は負けになります。相手チームも基準に達しなければポイントを得られません。</translation>
    </message>
    <message>
        <source>The whole match</source>
        <translation>対戦全体</translation>
    </message>
    <message>
        <source>Postponed or bowled ahead</source>
        <translation>後投げ・先投げ</translation>
    </message>
    <message>
        <source>&amp;Bowled on another day than its week&apos;s</source>
        <translation>予定とは別の日に投球(&amp;B)</translation>
    </message>
    <message>
        <source>Its points count in its own week, and its averages are those of the day.</source>
        <translation>ポイントは本来の週に計上し、アベレージは投球日のものを使います。</translation>
    </message>
    <message>
        <source>Captain&apos;s signature</source>
        <translation>キャプテンの署名</translation>
    </message>
    <message>
        <source>Team and roster</source>
        <translation>チームと名簿</translation>
    </message>
    <message>
        <source>Add a team</source>
        <translation>チームを追加</translation>
    </message>
    <message>
        <source>&amp;Team</source>
        <translation>チーム(&amp;T)</translation>
    </message>
    <message>
        <source>From &amp;week</source>
        <translation>開始週(&amp;W)</translation>
    </message>
    <message>
        <source>In line-up order. Enter goes down, Alt+Up and Alt+Down move a bowler, and Ctrl+V pastes a list. Clear a name to take it off. A group, such as Women, has its own high scores; a cap is the bowler&apos;s most handicap.</source>
        <translation>投球順に入力します。Enterで下へ進み、Alt+↑とAlt+↓で順番を変え、Ctrl+Vで一覧を貼り付けます。名前を消すと名簿から外れます。グループ（例：女子）ごとにハイスコアを集計します。上限はそのボウラーのハンデの最大値です。</translation>
    </message>
    <message>
        <source>&amp;Next team</source>
        <translation>次のチーム(&amp;N)</translation>
    </message>
    <message>
        <source>The team needs a name.</source>
        <translation>チーム名を入力してください。</translation>
    </message>
    <message>
        <source>They are on no team, and keep their own average whichever team they help. One who is first typed into a line-up joins them too.</source>
        <translation>補欠はどのチームにも属さず、どのチームで投げても自分のアベレージを使います。オーダーに初めて入力された人も補欠になります。</translation>
    </message>
    <message>
        <source>Paste rosters</source>
        <translation>名簿を貼り付け</translation>
    </message>
    <message>
        <source>Pin Pals:
Avery 171
Blake 164

Splitters:
Eden 150</source>
        <translation>ピンパルズ:
佐藤 171
鈴木 164

スプリッターズ:
高橋 150</translation>
    </message>
    <message>
        <source>Paste a spreadsheet&apos;s columns of team, bowler and entering average. Or type a team and a colon, and under it a bowler a line. Ctrl+Enter shows the preview.</source>
        <translation>表計算のチーム、ボウラー、初期アベレージの列を貼り付けます。または、チーム名とコロン（:）の下に、1行に1人ずつ入力します。Ctrl+Enterでプレビューします。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>A row has figures and no name. Give one, or clear them.</source>
        <translation>数値だけで名前のない行があります。名前を入力するか、数値を消してください。</translation>
    </message>
    <message>
        <source>Entering</source>
        <translation>初期AVG</translation>
    </message>
    <message>
        <source>That is more than one roster. Give it to Paste rosters.</source>
        <translation>複数チームの名簿です。「名簿を貼り付け」を使ってください。</translation>
    </message>
    <message>
        <source>The week&apos;s matches</source>
        <translation>この週の対戦</translation>
    </message>
    <message>
        <source>&amp;Match</source>
        <translation>対戦(&amp;M)</translation>
    </message>
    <message>
        <source>Bowl l&amp;ive</source>
        <translation>ライブ入力(&amp;I)</translation>
    </message>
    <message>
        <source>Point system</source>
        <translation>ポイント制</translation>
    </message>
    <message>
        <source>By bowler</source>
        <translation>個人ごと</translation>
    </message>
    <message>
        <source>By team</source>
        <translation>チームごと</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no handicap</comment>
        <translation>なし</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>掛け率</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基準点</translation>
    </message>
    <message>
        <source>An average above the base costs pins</source>
        <translation>基準点を超えるアベレージは減点する</translation>
    </message>
    <message>
        <source>Other: as typed below</source>
        <translation>その他：下で指定</translation>
    </message>
    <message>
        <source>of</source>
        <comment>90% of 220</comment>
        <translation>基準点</translation>
    </message>
    <message>
        <source>{points} for a game</source>
        <translation>{points}（ゲーム）</translation>
    </message>
    <message>
        <source>{points} for the series</source>
        <translation>{points}（シリーズ）</translation>
    </message>
    <message>
        <source>a game</source>
        <translation>／ゲーム</translation>
    </message>
    <message>
        <source>for the series</source>
        <translation>／シリーズ</translation>
    </message>
    <message>
        <source>games</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>{field}: points are from 0 to 999, in halves or quarters.</source>
        <translation>{field}：ポイントは0～999で、0.5または0.25刻みです。</translation>
    </message>
    <message>
        <source>a share such as 90% or 2/3</source>
        <translation>90%や2/3のような掛け率</translation>
    </message>
    <message>
        <source>a week from 2 on, or several, such as 12,23</source>
        <translation>2以降の週（複数なら12,23など）</translation>
    </message>
    <message>
        <source>a whole number from 0 to 999</source>
        <translation>0～999の整数</translation>
    </message>
    <message>
        <source>{field}: &quot;{text}&quot; is not {legal}.</source>
        <translation>{field}：「{text}」は{legal}ではありません。</translation>
    </message>
    <message>
        <source>Part of the season</source>
        <translation>シーズンの期</translation>
    </message>
    <message>
        <source>&amp;Later weeks follow</source>
        <translation>以降の週もずらす(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Position round: first against second, third against fourth</source>
        <translation>ポジションマッチ：1位対2位、3位対4位(&amp;P)</translation>
    </message>
    <message>
        <source>Odd lane</source>
        <translation>奇数レーン</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>対戦なし</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>相手なし</translation>
    </message>
    <message>
        <source>The matches follow the standings until the week begins.</source>
        <translation>その週が始まるまで、対戦は順位に合わせて変わります。</translation>
    </message>
    <message>
        <source>Without a match: {teams}.</source>
        <translation>対戦のないチーム：{teams}。</translation>
    </message>
    <message>
        <source>Every team has a match.</source>
        <translation>全チームに対戦があります。</translation>
    </message>
    <message>
        <source>Target score, without handicap</source>
        <translation>目標スコア（ハンデなし）</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Games in the series</source>
        <translation>シリーズのゲーム数</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>確率を計算中…</translation>
    </message>
    <message>
        <source>By frame</source>
        <comment>how the chance has moved</comment>
        <translation>推移</translation>
    </message>
    <message>
        <source>Chance to win this game</source>
        <translation>このゲームの勝率</translation>
    </message>
    <message>
        <source>Expected</source>
        <comment>the final score</comment>
        <translation>予想</translation>
    </message>
    <message>
        <source>Likely</source>
        <comment>the range of final scores</comment>
        <translation>予想範囲</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>the highest score still possible</comment>
        <translation>最高</translation>
    </message>
    <message>
        <source>Being worked out</source>
        <translation>計算中</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>スコアボード</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>最終スコア</translation>
    </message>
    <message>
        <source>Frame {frame}: {text}</source>
        <translation>第{frame}フレーム：{text}</translation>
    </message>
    <message>
        <source>{bowler}, frame {frame}</source>
        <translation>{bowler}、第{frame}フレーム</translation>
    </message>
    <message>
        <source>Show the &amp;odds</source>
        <translation>確率を表示(&amp;O)</translation>
    </message>
    <message>
        <source>The scoreboard will cover this window. You can go on typing balls, and Esc or a click brings the window back.</source>
        <translation>スコアボードがこのウィンドウを覆います。投球の入力は続けられます。Escかクリックでウィンドウに戻ります。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>&amp;Display</source>
        <comment>a screen</comment>
        <translation>ディスプレイ(&amp;D)</translation>
    </message>
    <message>
        <source>{display} (this one)</source>
        <translation>{display}（この画面）</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>このゲーム</translation>
    </message>
    <message>
        <source>heading for</source>
        <comment>a score</comment>
        <translation>予想</translation>
    </message>
    <message>
        <source>Import photos</source>
        <translation>写真をインポート</translation>
    </message>
    <message>
        <source>&amp;Stop reading</source>
        <translation>読み取りを中止(&amp;S)</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>写真</translation>
    </message>
    <message>
        <source>Add a &amp;missed line</source>
        <translation>抜けた行を追加(&amp;M)</translation>
    </message>
    <message>
        <source>Add &amp;photos…</source>
        <translation>写真を追加(&amp;P)…</translation>
    </message>
    <message>
        <source>A league, a tournament, practice</source>
        <translation>リーグ、大会、練習など</translation>
    </message>
    <message>
        <source>The photo does not say when it was taken.</source>
        <translation>写真に撮影日の情報がありません。</translation>
    </message>
    <message>
        <source>The rows that were found are outlined. Scroll to zoom in.</source>
        <translation>見つかった行を枠で囲んでいます。スクロールで拡大できます。</translation>
    </message>
    <message>
        <source>Game {game}, line {line}</source>
        <translation>ゲーム{game}、{line}行目</translation>
    </message>
    <message>
        <source>Already in the book</source>
        <translation>スコアブックに登録済み</translation>
    </message>
    <message>
        <source>Type its balls, or it is left out</source>
        <translation>投球を入力しないと除外されます</translation>
    </message>
    <message>
        <source>Unfinished: type the rest, or it is left out</source>
        <translation>未完了：続きを入力しないと除外されます</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Needs a name</source>
        <translation>名前が必要です</translation>
    </message>
    <message>
        <source>Shown as “{name}”</source>
        <translation>表示名は「{name}」</translation>
    </message>
    <message>
        <source>The screen adds a handicap of {pins}</source>
        <translation>画面ではハンデ{pins}が加算されています</translation>
    </message>
    <message>
        <source>This line in the photo</source>
        <translation>写真内のこの行</translation>
    </message>
    <message>
        <source>The whole photo</source>
        <translation>写真全体</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>内訳</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>スコアシート</translation>
    </message>
    <message>
        <source>Date {rule}     Centre {rule}     League {rule}</source>
        <translation>日付 {rule}     センター {rule}     リーグ {rule}</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>印刷</translation>
    </message>
    <message>
        <source>Your name, team or course</source>
        <translation>名前、チーム名、教室名など</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>the size of paper</comment>
        <translation>レター</translation>
    </message>
    <message>
        <source>The first page</source>
        <translation>最初のページ</translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation>内容(&amp;W)</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>用紙(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Heading</source>
        <translation>見出し(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>PDFとして保存(&amp;S)…</translation>
    </message>
    <message numerus="yes">
        <source>{n} page</source>
        <comment>{n:,} pages</comment>
        <translation>
            <numerusform>{n:,}ページ</numerusform>
        </translation>
    </message>
    <message>
        <source>What to practise</source>
        <translation>練習のポイント</translation>
    </message>
    <message>
        <source>lane</source>
        <translation>レーン</translation>
    </message>
    <message>
        <source>Frame {frame}, ball {ball} ({bowler})</source>
        <translation>第{frame}フレーム {ball}投目（{bowler}）</translation>
    </message>
    <message>
        <source>&amp;Who comes in</source>
        <translation>交代で入る人(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>開始位置(&amp;F)</translation>
    </message>
    <message>
        <source>{name} is bowling on another line.</source>
        <translation>{name}は別の行で投げています。</translation>
    </message>
    <message>
        <source>{name} takes over from {bowler}. The game counts for nobody&apos;s average, but each frame counts for whoever bowled it.</source>
        <translation>{bowler}に代わって{name}が投げます。このゲームは誰のアベレージにも入りませんが、各フレームは投げた人の記録になります。</translation>
    </message>
    <message>
        <source>The whole game is {name}&apos;s.</source>
        <translation>ゲーム全体が{name}の記録になります。</translation>
    </message>
    <message>
        <source>Bowling balls of {name}</source>
        <translation>{name}の使用ボール</translation>
    </message>
    <message>
        <source>Type or choose one</source>
        <translation>入力または選択</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>同じ</translation>
    </message>
    <message>
        <source>&amp;Strike ball</source>
        <translation>ストライクボール(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;pare ball</source>
        <translation>スペアボール(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;From frame</source>
        <translation>開始フレーム(&amp;F)</translation>
    </message>
    <message>
        <source>From frame {frame}: {balls}</source>
        <translation>第{frame}フレームから：{balls}</translation>
    </message>
    <message>
        <source>no ball named</source>
        <translation>ボールの指定なし</translation>
    </message>
    <message>
        <source>turkey</source>
        <translation>ターキー</translation>
    </message>
    <message>
        <source>Details of {name}</source>
        <translation>{name}の詳細</translation>
    </message>
    <message>
        <source>From the book</source>
        <translation>スコアブックから</translation>
    </message>
    <message>
        <source>{n}, from the book</source>
        <translation>{n}（スコアブックから）</translation>
    </message>
    <message>
        <source>Without handicap</source>
        <translation>ハンデなし</translation>
    </message>
    <message>
        <source>For a game without its frames</source>
        <translation>フレームの記録がないゲーム用</translation>
    </message>
    <message>
        <source>From the average</source>
        <translation>アベレージから計算</translation>
    </message>
    <message>
        <source>&amp;Not counted in averages</source>
        <translation>アベレージに含めない(&amp;N)</translation>
    </message>
    <message>
        <source>As the night has them</source>
        <translation>セッションと同じ</translation>
    </message>
    <message>
        <source>&amp;Team total</source>
        <translation>チームトータル(&amp;T)</translation>
    </message>
    <message>
        <source>Final &amp;score</source>
        <translation>最終スコア(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Who bowls</source>
        <translation>投げる人(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Lanes</source>
        <translation>レーン(&amp;L)</translation>
    </message>
    <message>
        <source>N&amp;ote on this game</source>
        <translation>このゲームのメモ(&amp;O)</translation>
    </message>
    <message>
        <source>No game scores more than {most:,}.</source>
        <translation>1ゲームのスコアは{most:,}までです。</translation>
    </message>
    <message>
        <source>Type the score that your league gives for a bowler who is not there.</source>
        <translation>リーグで決められたブラインドスコアを入力してください。</translation>
    </message>
    <message>
        <source>The score takes the place of this line&apos;s balls.</source>
        <translation>この行の投球はスコアに置き換わります。</translation>
    </message>
    <message>
        <source>These rules have no box for {balls}, which will be cleared.</source>
        <translation>このルールには{balls}のマスがないため、クリアされます。</translation>
    </message>
    <message>
        <source>The league gives the average, the handicap and an absent score. Change them in the League tab.</source>
        <translation>アベレージ、ハンデ、ブラインドスコアはリーグで決まります。「リーグ」タブで変更してください。</translation>
    </message>
    <message>
        <source>The team&apos;s total</source>
        <translation>チームのトータル</translation>
    </message>
    <message>
        <source>The bowler</source>
        <translation>本人</translation>
    </message>
    <message>
        <source>A substitute</source>
        <translation>補欠</translation>
    </message>
    <message>
        <source>Nobody: absent</source>
        <translation>なし：欠席</translation>
    </message>
    <message>
        <source>Nobody: a vacant place</source>
        <translation>なし：欠員</translation>
    </message>
    <message>
        <source>Name on line {line}</source>
        <translation>{line}行目の名前</translation>
    </message>
    <message>
        <source>{bowler}, total</source>
        <translation>{bowler}、トータル</translation>
    </message>
    <message>
        <source>{bowler}, series</source>
        <translation>{bowler}、シリーズ</translation>
    </message>
    <message>
        <source>{bowler}, score at frame {frame}: none yet</source>
        <translation>{bowler}、第{frame}フレームのスコア：未確定</translation>
    </message>
    <message>
        <source>{bowler}, score at frame {frame}: {score} so far</source>
        <translation>{bowler}、第{frame}フレームのスコア：現在{score}</translation>
    </message>
    <message>
        <source>{bowler}, score at frame {frame}: {score}</source>
        <translation>{bowler}、第{frame}フレームのスコア：{score}</translation>
    </message>
    <message>
        <source>Teams and line-up</source>
        <translation>チームとオーダー</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>選択してください</translation>
    </message>
    <message>
        <source>Team 1</source>
        <translation>チーム1</translation>
    </message>
    <message>
        <source>Team 2</source>
        <translation>チーム2</translation>
    </message>
    <message>
        <source>Both teams take turns on one &amp;lane</source>
        <translation>両チームが1つのレーンで交互に投げる(&amp;L)</translation>
    </message>
    <message>
        <source>Start the &amp;next game with it</source>
        <translation>このオーダーで次のゲームを始める(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Use a line-up again</source>
        <translation>以前のオーダーを使う(&amp;U)</translation>
    </message>
    <message>
        <source>For a handicap, type it after a bowler or a team: Lily +40.</source>
        <translation>ハンデはボウラー名かチーム名の後に入力します（例：さくら +40）。</translation>
    </message>
    <message>
        <source>{names} (Baker)</source>
        <translation>{names}（ベーカー）</translation>
    </message>
    <message>
        <source>Night details</source>
        <translation>セッションの詳細</translation>
    </message>
    <message>
        <source>7, or 7-8 for a pair</source>
        <translation>7、ペアなら7-8</translation>
    </message>
    <message>
        <source>&amp;Clear the names</source>
        <translation>名前をクリア(&amp;C)</translation>
    </message>
    <message>
        <source>L&amp;anes</source>
        <translation>レーン(&amp;A)</translation>
    </message>
    <message>
        <source>O&amp;il pattern</source>
        <translation>オイルパターン(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>メモ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Base</source>
        <translation>基準点(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Percent</source>
        <translation>掛け率(&amp;P)</translation>
    </message>
    <message>
        <source>Averages come from this league&apos;s earlier games, or Bowler &gt; Details.</source>
        <translation>アベレージはこのリーグの過去のゲームか「ボウラー &gt; 詳細」の値です。</translation>
    </message>
    <message>
        <source>To give pins by hand, type them after a name: Lily +40.</source>
        <translation>ハンデを直接指定するには、名前の後に入力します（例：さくら +40）。</translation>
    </message>
    <message>
        <source>Type one lane, or a pair such as 7-8, with the lane of the first frame first.</source>
        <translation>レーンを1つ、または7-8のようなペアを、第1フレームのレーンを先にして入力してください。</translation>
    </message>
    <message>
        <source>Pin {number} left standing</source>
        <translation>{number}番ピンが残り</translation>
    </message>
    <message>
        <source>Pin deck</source>
        <translation>ピンデッキ</translation>
    </message>
    <message>
        <source>Digits mark the pins left standing; 0 is the ten pin</source>
        <translation>数字キーで残りピンを選びます。0は10番ピンです</translation>
    </message>
    <message>
        <source>Type the pins left standing (0 is the ten pin), then Enter. Esc leaves the pins</source>
        <translation>残りピンを入力して（0は10番ピン）Enterを押します。Escでピン入力を終えます</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>ストライク</translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>スペア</translation>
    </message>
    <message>
        <source>Miss</source>
        <comment>a ball that takes no pins</comment>
        <translation>ミス</translation>
    </message>
    <message>
        <source>Foul</source>
        <translation>ファウル</translation>
    </message>
    <message>
        <source>Take back</source>
        <comment>the last ball</comment>
        <translation>1投戻す</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>the ball, as marked</comment>
        <translation>確定</translation>
    </message>
    <message>
        <source>Type scores</source>
        <translation>スコアだけ入力</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>ゲーム数(&amp;G)</translation>
    </message>
    <message>
        <source>Line {line}, game {number}</source>
        <translation>{line}行目、ゲーム{number}</translation>
    </message>
    <message>
        <source>A bowler</source>
        <translation>ボウラー名</translation>
    </message>
    <message>
        <source>Enter goes to the next score. In an empty name, it saves them all.</source>
        <translation>Enterで次のスコアへ進みます。名前が空欄のところで押すと、すべて保存します。</translation>
    </message>
    <message>
        <source>{score} is too many: no game scores more than {most}.</source>
        <translation>{score}は大きすぎます。1ゲームのスコアは{most}までです。</translation>
    </message>
    <message>
        <source>{name} has two rows.</source>
        <translation>{name}の行が2つあります。</translation>
    </message>
    <message>
        <source>That night has game {number} of {name} already.</source>
        <translation>そのセッションにはすでに{name}のゲーム{number}があります。</translation>
    </message>
    <message>
        <source>{name} stands where a name is due.</source>
        <translation>名前の欄に{name}が入っています。</translation>
    </message>
    <message>
        <source>strike</source>
        <translation>ストライク</translation>
    </message>
    <message>
        <source>spare</source>
        <translation>スペア</translation>
    </message>
    <message>
        <source>foul</source>
        <translation>ファウル</translation>
    </message>
    <message>
        <source>split</source>
        <translation>スプリット</translation>
    </message>
    <message>
        <source>simulated</source>
        <comment>a ball</comment>
        <translation>シミュレーション</translation>
    </message>
    <message>
        <source>Name of {team}</source>
        <translation>{team}の名前</translation>
    </message>
    <message>
        <source>How {team} bowls</source>
        <translation>{team}の投球方式</translation>
    </message>
    <message>
        <source>A line each</source>
        <translation>1人1行</translation>
    </message>
    <message>
        <source>Baker: a frame each</source>
        <translation>ベーカー方式：1フレームずつ</translation>
    </message>
    <message>
        <source>Only their total</source>
        <translation>トータルのみ</translation>
    </message>
    <message>
        <source>Bowler {seat} of {team}</source>
        <translation>{team}の{seat}番目のボウラー</translation>
    </message>
    <message>
        <source>To the other team</source>
        <translation>相手チームへ</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>まだなし</translation>
    </message>
    <message>
        <source>Break down by</source>
        <translation>内訳の基準</translation>
    </message>
    <message>
        <source>Break &amp;down by</source>
        <translation>内訳(&amp;D)</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>並べ替え</translation>
    </message>
    <message>
        <source>S&amp;ort by</source>
        <translation>並べ替え(&amp;O)</translation>
    </message>
    <message>
        <source>The arrow keys move through the chart</source>
        <translation>矢印キーでグラフ内を移動します</translation>
    </message>
    <message>
        <source>Games with the {leave} left</source>
        <translation>{leave}が残ったゲーム</translation>
    </message>
    <message>
        <source>Open game</source>
        <translation>ゲームを開く</translation>
    </message>
    <message>
        <source>Leaves, by the pins that they cost</source>
        <translation>残りピン（失ったピン数の順）</translation>
    </message>
    <message>
        <source>Show ga&amp;mes…</source>
        <translation>ゲームを表示(&amp;M)…</translation>
    </message>
    <message>
        <source>The games in which the chosen leave was left</source>
        <translation>選択した残りピンが出たゲーム</translation>
    </message>
    <message>
        <source>Kind of leave</source>
        <translation>残りピンの種類</translation>
    </message>
    <message>
        <source>Mark the pins left standing on the sheet&apos;s pin deck to see which leaves cost most</source>
        <translation>シートのピンデッキで残りピンを記録すると、どの残りピンで損をしているかがわかります</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比較(&amp;C)</translation>
    </message>
    <message>
        <source>Two bowlers, or two periods, side by side</source>
        <translation>2人のボウラー、または2つの期間を並べて表示します</translation>
    </message>
    <message>
        <source>Sha&amp;red frames</source>
        <translation>分担フレーム(&amp;R)</translation>
    </message>
    <message>
        <source>Count a bowler&apos;s frames in Baker and other shared games</source>
        <translation>ベーカー方式など、分担したゲームで投げたフレームも集計します</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Spread</source>
        <comment>of scores</comment>
        <translation>分布</translation>
    </message>
    <message>
        <source>By frame</source>
        <comment>the average</comment>
        <translation>フレーム別</translation>
    </message>
    <message>
        <source>By game</source>
        <translation>ゲーム別</translation>
    </message>
    <message>
        <source>All figures</source>
        <translation>すべての数値</translation>
    </message>
    <message>
        <source>&amp;Save picture…</source>
        <translation>画像を保存(&amp;S)…</translation>
    </message>
    <message>
        <source>This page, or a report for each bowler</source>
        <translation>このページ、またはボウラーごとのレポート</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation>{path}を保存しました</translation>
    </message>
    <message>
        <source>{path} could not be written: {reason}.</source>
        <translation>{path}に書き込めませんでした：{reason}。</translation>
    </message>
    <message>
        <source>bowlingqt manual</source>
        <translation>bowlingqtマニュアル</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>bowlingqt {version}

A scorebook for ten-pin bowling, under the MIT licence.
It uses Qt and PySide6 under the LGPL, version 3.

Your games are kept in
{home}</source>
        <translation>bowlingqt {version}

テンピンボウリングのスコアブックです（MITライセンス）。
QtとPySide6をLGPLバージョン3のもとで使用しています。

ゲームの保存先：
{home}</translation>
    </message>
    <message>
        <source>Games are not saved. {reason} You can go on scoring.</source>
        <translation>ゲームが保存されていません。{reason}スコアの入力は続けられます。</translation>
    </message>
    <message>
        <source>Games are not saved. {reason} You can go on scoring; saving is tried again.</source>
        <translation>ゲームが保存されていません。{reason}スコアの入力は続けられます。保存は再試行されます。</translation>
    </message>
    <message numerus="yes">
        <source>{n} more can&apos;t be read.</source>
        <comment>{n:,} more can&apos;t be read.</comment>
        <translation>
            <numerusform>ほかに{n:,}件を読み取れません。</numerusform>
        </translation>
    </message>
    <message>
        <source>The book was damaged. It has been set aside as {name}, and a new one made of all that could be read.</source>
        <translation>スコアブックが壊れていました。{name}として退避し、読み取れた内容から新しく作成しました。</translation>
    </message>
    <message>
        <source>The book&apos;s file was gone, and a new one has been begun.</source>
        <translation>スコアブックのファイルが見つからないため、新しく作成しました。</translation>
    </message>
    <message>
        <source>Another copy has taken the book&apos;s place. This sheet&apos;s games are written again.</source>
        <translation>スコアブックが別のコピーに置き換えられました。このシートのゲームを保存し直します。</translation>
    </message>
    <message>
        <source>There is no sound backup.</source>
        <translation>正常なバックアップがありません。</translation>
    </message>
    <message>
        <source>The best sound backup is from {time}.</source>
        <translation>最適な正常バックアップは{time}のものです。</translation>
    </message>
    <message numerus="yes">
        <source>It has {n} game that the book lacks.</source>
        <comment>It has {n:,} games that the book lacks.</comment>
        <translation>
            <numerusform>スコアブックにない{n:,}ゲームが含まれています。</numerusform>
        </translation>
    </message>
    <message>
        <source>before an import</source>
        <translation>インポートの前</translation>
    </message>
    <message>
        <source>before an import was taken back</source>
        <translation>インポート取り消しの前</translation>
    </message>
    <message>
        <source>before a league was deleted</source>
        <translation>リーグ削除の前</translation>
    </message>
    <message>
        <source>before a restore</source>
        <translation>復元の前</translation>
    </message>
    <message>
        <source>before an upgrade</source>
        <translation>アップグレードの前</translation>
    </message>
    <message>
        <source>before the book was deleted or replaced</source>
        <translation>スコアブックの削除・置き換えの前</translation>
    </message>
    <message>
        <source>the best when the book was lost</source>
        <translation>スコアブック消失時の最良のもの</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>シーズン</translation>
    </message>
    <message>
        <source>Left or right lane</source>
        <translation>左右のレーン</translation>
    </message>
    <message>
        <source>Lane {number}</source>
        <translation>レーン {number}</translation>
    </message>
    <message>
        <source>Left (odd lanes)</source>
        <translation>左（奇数レーン）</translation>
    </message>
    <message>
        <source>Right (even lanes)</source>
        <translation>右（偶数レーン）</translation>
    </message>
    <message>
        <source>First ball</source>
        <comment>its average count</comment>
        <translation>1投目</translation>
    </message>
    <message>
        <source>Strikes</source>
        <translation>ストライク</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>スペア</translation>
    </message>
    <message>
        <source>Single pins</source>
        <translation>1本残り</translation>
    </message>
    <message>
        <source>Splits left</source>
        <translation>スプリット発生</translation>
    </message>
    <message>
        <source>Splits converted</source>
        <translation>スプリットメイク</translation>
    </message>
    <message>
        <source>Filled frames</source>
        <translation>マーク率</translation>
    </message>
    <message>
        <source>the gap between {name} and each other row is more than chance.</source>
        <translation>{name}とほかの各行との差は、偶然では説明できません。</translation>
    </message>
    <message>
        <source>{things} or {last}</source>
        <translation>{things}、{last}</translation>
    </message>
    <message>
        <source>the gap from {name} to {others} is too small for this sample to mean anything.</source>
        <translation>{name}と{others}の差は小さく、このデータ量では意味があるとは言えません。</translation>
    </message>
    <message>
        <source>Shared frames count for the rates, but for nobody&apos;s games or average.</source>
        <translation>分担したフレームは各率には入りますが、ゲーム数やアベレージには入りません。</translation>
    </message>
    <message>
        <source>A game counts for a ball&apos;s average only if that ball began every frame.</source>
        <translation>ボールのアベレージに入るのは、全フレームの1投目をそのボールで投げたゲームだけです。</translation>
    </message>
    <message>
        <source>A game on a pair counts for neither lane&apos;s average.</source>
        <translation>ペアのレーンで投げたゲームは、どちらのレーンのアベレージにも入りません。</translation>
    </message>
    <message numerus="yes">
        <source>{n} game is in no row.</source>
        <comment>{n:,} games are in no row.</comment>
        <translation>
            <numerusform>{n:,}ゲームはどの行にも入っていません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} game differs from the book’s: see Differences.</source>
        <comment>{n:,} games differ from the book’s: see Differences.</comment>
        <translation>
            <numerusform>{n:,}ゲームがスコアブックと異なります。「相違点」を確認してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows with another row’s id, read as games of their own: {rows}.</source>
        <translation>IDがほかの行と同じで、別のゲームとして読み込む行：{rows}。</translation>
    </message>
    <message>
        <source>Rows that repeat another, and add no game: {rows}.</source>
        <translation>ほかの行と重複し、追加されない行：{rows}。</translation>
    </message>
    <message>
        <source>Importing also remembers which games both books have.</source>
        <translation>インポートすると、両方のスコアブックにあるゲームの対応も記録されます。</translation>
    </message>
    <message>
        <source>Import {new:,} and update {taken:,}</source>
        <translation>{new:,}件をインポート、{taken:,}件を更新</translation>
    </message>
    <message numerus="yes">
        <source>Update {n} game</source>
        <comment>Update {n:,} games</comment>
        <translation>
            <numerusform>{n:,}ゲームを更新</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Import {n} game</source>
        <comment>Import {n:,} games</comment>
        <translation>
            <numerusform>{n:,}ゲームをインポート</numerusform>
        </translation>
    </message>
    <message>
        <source>Outlook, with handicap</source>
        <translation>予想（ハンデ込み）</translation>
    </message>
    <message>
        <source>Outlook, without handicap</source>
        <translation>予想（ハンデなし）</translation>
    </message>
    <message>
        <source>Chance of high game</source>
        <translation>ハイゲームの確率</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>勝つ確率</translation>
    </message>
    <message>
        <source>Chance of a best</source>
        <translation>自己ベストの確率</translation>
    </message>
    <message>
        <source>Chance of {score}</source>
        <translation>{score}の確率</translation>
    </message>
    <message>
        <source>Tie</source>
        <comment>the game is tied</comment>
        <translation>同点</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>欠席</translation>
    </message>
    <message>
        <source>Vacant</source>
        <translation>欠員</translation>
    </message>
    <message>
        <source>Team total</source>
        <translation>チームトータル</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>休憩中</translation>
    </message>
    <message>
        <source>{bowler} has no earlier game to beat.</source>
        <translation>{bowler}には比べる過去のゲームがありません。</translation>
    </message>
    <message>
        <source>{bowler} has the high game.</source>
        <translation>{bowler}がハイゲームです。</translation>
    </message>
    <message>
        <source>{bowler} has won.</source>
        <translation>{bowler}の勝ちです。</translation>
    </message>
    <message>
        <source>{bowler} can no longer be caught.</source>
        <translation>{bowler}にはもう誰も追いつけません。</translation>
    </message>
    <message>
        <source>{bowlers} and {last} have tied for first.</source>
        <translation>{bowlers}と{last}が同点で1位です。</translation>
    </message>
    <message>
        <source>Nobody is bowling.</source>
        <translation>誰も投げていません。</translation>
    </message>
    <message>
        <source>Based on {basis} ({bowler}). Point at a row for the others</source>
        <translation>{basis}に基づく（{bowler}）。ほかの人は行にポインターを合わせてください</translation>
    </message>
    <message>
        <source>Based on {basis}</source>
        <translation>{basis}に基づく</translation>
    </message>
    <message>
        <source>{bowler}: {status}.</source>
        <translation>{bowler}：{status}。</translation>
    </message>
    <message>
        <source>{bowler}: expected {expected}, likely {likely}, best {best}.</source>
        <translation>{bowler}：予想{expected}、予想範囲{likely}、最高{best}。</translation>
    </message>
    <message>
        <source>Chance to tie: {chance}.</source>
        <translation>同点の確率：{chance}。</translation>
    </message>
    <message>
        <source>Based on {basis}.</source>
        <translation>{basis}に基づきます。</translation>
    </message>
    <message>
        <source>Chance of high game: {chance}.</source>
        <translation>ハイゲームの確率：{chance}。</translation>
    </message>
    <message>
        <source>Chance to win: {chance}.</source>
        <translation>勝つ確率：{chance}。</translation>
    </message>
    <message>
        <source>Chance of a best: {chance}.</source>
        <translation>自己ベストの確率：{chance}。</translation>
    </message>
    <message>
        <source>Chance of {score}: {chance}.</source>
        <translation>{score}の確率：{chance}。</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>欠席</translation>
    </message>
    <message>
        <source>vacant</source>
        <translation>欠員</translation>
    </message>
    <message>
        <source>substitute</source>
        <comment>bowled in another&apos;s place</comment>
        <translation>補欠</translation>
    </message>
    <message>
        <source>team total</source>
        <translation>チームトータル</translation>
    </message>
    <message>
        <source>Baker</source>
        <comment>a game whose frames a team bowls in turn</comment>
        <translation>ベーカー</translation>
    </message>
    <message>
        <source>shared</source>
        <comment>a game</comment>
        <translation>分担</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>未完了</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>集計対象外</translation>
    </message>
    <message>
        <source>simulated</source>
        <comment>a game</comment>
        <translation>シミュレーション</translation>
    </message>
    <message>
        <source>score only</source>
        <translation>スコアのみ</translation>
    </message>
    <message numerus="yes">
        <source>Lane {lanes}</source>
        <comment>Lanes {lanes}</comment>
        <translation>
            <numerusform>レーン {lanes}</numerusform>
        </translation>
    </message>
    <message>
        <source>That makes game {number} of {night}.</source>
        <translation>{night}のゲーム{number}になります。</translation>
    </message>
    <message>
        <source>That makes games {first} to {last} of {night}.</source>
        <translation>{night}のゲーム{first}～{last}になります。</translation>
    </message>
    <message numerus="yes">
        <source>The file names no bowler for {n} game. Who bowled?</source>
        <comment>The file names no bowler for {n:,} games. Who bowled?</comment>
        <translation>
            <numerusform>{n:,}ゲームにボウラー名がありません。誰が投げましたか？</numerusform>
        </translation>
    </message>
    <message>
        <source>In dates such as {date}, does the month, the day or the year come first?</source>
        <translation>{date}のような日付は、月、日、年のどれが先ですか？</translation>
    </message>
    <message>
        <source>In dates such as {date}, does the month or the day come first?</source>
        <translation>{date}のような日付は、月と日のどちらが先ですか？</translation>
    </message>
    <message>
        <source>No games found</source>
        <translation>ゲームが見つかりません</translation>
    </message>
    <message numerus="yes">
        <source>{n} new</source>
        <comment>{n:,} new</comment>
        <translation>
            <numerusform>新規{n:,}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} already in the book</source>
        <comment>{n:,} already in the book</comment>
        <translation>
            <numerusform>登録済み{n:,}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} left out for problems</source>
        <comment>{n:,} left out for problems</comment>
        <translation>
            <numerusform>問題により除外{n:,}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found {n} game: {parts}</source>
        <comment>Found {n:,} games: {parts}</comment>
        <translation>
            <numerusform>{n:,}ゲームが見つかりました：{parts}</numerusform>
        </translation>
    </message>
    <message>
        <source>Worksheets passed over: {names}.</source>
        <translation>スキップしたワークシート：{names}。</translation>
    </message>
    <message>
        <source>Rows without a game: {rows}.</source>
        <translation>ゲームのない行：{rows}。</translation>
    </message>
    <message numerus="yes">
        <source>Without a date: {n} game.</source>
        <comment>Without a date: {n:,} games.</comment>
        <translation>
            <numerusform>日付なし：{n:,}ゲーム。</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns are read as you corrected them before.</source>
        <translation>列は以前に修正したとおりに読み込みます。</translation>
    </message>
    <message>
        <source>Guessed, with nothing in the file to confirm it: {guesses}</source>
        <translation>ファイルに裏付けのない推測：{guesses}</translation>
    </message>
    <message>
        <source>{reason} Correct the columns, or keep the games with problems.</source>
        <translation>{reason}列を修正するか、問題のあるゲームも残してください。</translation>
    </message>
    <message>
        <source>{worksheet}, frame {frame}: {cause}</source>
        <translation>{worksheet}、第{frame}フレーム：{cause}</translation>
    </message>
    <message>
        <source>frame {frame}: {cause}</source>
        <translation>第{frame}フレーム：{cause}</translation>
    </message>
    <message>
        <source>one</source>
        <comment>pin</comment>
        <translation>1</translation>
    </message>
    <message>
        <source>two</source>
        <comment>pins</comment>
        <translation>2</translation>
    </message>
    <message>
        <source>three</source>
        <comment>pins</comment>
        <translation>3</translation>
    </message>
    <message>
        <source>four</source>
        <comment>pins</comment>
        <translation>4</translation>
    </message>
    <message>
        <source>five</source>
        <comment>pins</comment>
        <translation>5</translation>
    </message>
    <message>
        <source>six</source>
        <comment>pins</comment>
        <translation>6</translation>
    </message>
    <message>
        <source>seven</source>
        <comment>pins</comment>
        <translation>7</translation>
    </message>
    <message>
        <source>eight</source>
        <comment>pins</comment>
        <translation>8</translation>
    </message>
    <message>
        <source>nine</source>
        <comment>pins</comment>
        <translation>9</translation>
    </message>
    <message>
        <source>ten</source>
        <comment>pins</comment>
        <translation>10</translation>
    </message>
    <message>
        <source>Type {counts}, X for a strike or F for a foul</source>
        <translation>{counts}、X（ストライク）、F（ファウル）を入力</translation>
    </message>
    <message>
        <source>Type {counts}, / for a spare or F for a foul</source>
        <translation>{counts}、/（スペア）、F（ファウル）を入力</translation>
    </message>
    <message>
        <source>“{mark}” is not a ball.</source>
        <translation>「{mark}」は投球の記号ではありません。</translation>
    </message>
    <message numerus="yes">
        <source>{mark} is too many: only {count} pin stands.</source>
        <comment>{mark} is too many: only {count} pins stand.</comment>
        <translation>
            <numerusform>{mark}は多すぎます。残りは{count}本です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only a first ball can be a strike.</source>
        <translation>ストライクは1投目だけです。</translation>
    </message>
    <message>
        <source>A first ball can&apos;t be a spare.</source>
        <translation>1投目はスペアにできません。</translation>
    </message>
    <message>
        <source>Nobody is left to bowl. Add a bowler, or bring one back in</source>
        <translation>投げる人がいません。ボウラーを追加するか、休憩から戻してください</translation>
    </message>
    <message numerus="yes">
        <source>Frame {frame}, ball {ball}: {count} pin stands.</source>
        <comment>Frame {frame}, ball {ball}: {count} pins stand.</comment>
        <translation>
            <numerusform>第{frame}フレーム {ball}投目：残り{count}本。</numerusform>
        </translation>
    </message>
    <message>
        <source>Stay on this line is on</source>
        <translation>「この行で続ける」がオンです</translation>
    </message>
    <message>
        <source>{bowler}, then {next}</source>
        <translation>{bowler}、次は{next}</translation>
    </message>
    <message>
        <source>Press Enter to type the total of {team}</source>
        <translation>Enterを押して{team}のトータルを入力</translation>
    </message>
    <message>
        <source>Enter starts the next game; Backspace takes back the last ball</source>
        <translation>Enterで次のゲーム、Backspaceで最後の投球を取り消し</translation>
    </message>
    <message>
        <source>A perfect game!</source>
        <translation>パーフェクトゲーム！</translation>
    </message>
    <message>
        <source>Final score {total}.</source>
        <translation>最終スコア{total}。</translation>
    </message>
    <message>
        <source>The game is finished.</source>
        <translation>ゲーム終了です。</translation>
    </message>
    <message>
        <source>The league has all of this already.</source>
        <translation>すべてリーグに登録済みです。</translation>
    </message>
    <message>
        <source>Nothing is stored until you press Import, and the book is backed up first.</source>
        <translation>「インポート」を押すまで何も保存されません。保存の前にスコアブックをバックアップします。</translation>
    </message>
    <message numerus="yes">
        <source>{n} problem: what can&apos;t be read is left out.</source>
        <comment>{n:,} problems: what can&apos;t be read is left out.</comment>
        <translation>
            <numerusform>問題{n:,}件：読み取れない部分は除外します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Say whether &quot;{date}&quot; has the month or the day first.</source>
        <translation>「{date}」は月と日のどちらが先か指定してください。</translation>
    </message>
    <message>
        <source>Say for each close name whether it is the known one.</source>
        <translation>似ている名前それぞれについて、登録済みのものと同じか指定してください。</translation>
    </message>
    <message>
        <source>{number} becomes {team}.</source>
        <translation>{number}は{team}になります。</translation>
    </message>
    <message>
        <source>The settings become those of the file.</source>
        <translation>設定はファイルのものになります。</translation>
    </message>
    <message>
        <source>Roster of {team}: {bowlers}.</source>
        <translation>{team}の名簿：{bowlers}。</translation>
    </message>
    <message>
        <source>Another entering average, group or cap: {bowlers}.</source>
        <translation>初期アベレージ、グループ、上限の変更：{bowlers}。</translation>
    </message>
    <message numerus="yes">
        <source>{n} match is new in the schedule.</source>
        <comment>{n:,} matches are new in the schedule.</comment>
        <translation>
            <numerusform>{n:,}件の対戦を日程に追加します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} adjustment is new or corrected.</source>
        <comment>{n:,} adjustments are new or corrected.</comment>
        <translation>
            <numerusform>{n:,}件の調整を追加または修正します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Unearned</source>
        <translation>未獲得</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Last match</source>
        <translation>前回の対戦</translation>
    </message>
    <message>
        <source>{points} against {opponent}</source>
        <translation>{opponent}戦 {points}</translation>
    </message>
    <message>
        <source>Roll-off due</source>
        <translation>決定戦待ち</translation>
    </message>
    <message>
        <source>The whole season</source>
        <translation>シーズン全体</translation>
    </message>
    <message>
        <source>Part {part}: weeks {first} to {last}</source>
        <translation>第{part}期：第{first}～{last}週</translation>
    </message>
    <message>
        <source>Team or bowler</source>
        <translation>チームまたはボウラー</translation>
    </message>
    <message>
        <source>Team and bowlers</source>
        <translation>チームとボウラー</translation>
    </message>
    <message>
        <source>Next average</source>
        <translation>次回アベレージ</translation>
    </message>
    <message>
        <source>No lanes</source>
        <translation>レーンなし</translation>
    </message>
    <message>
        <source>Lanes {odd}-{even}</source>
        <translation>レーン {odd}-{even}</translation>
    </message>
    <message>
        <source>{team} v {opponent}</source>
        <translation>{team} 対 {opponent}</translation>
    </message>
    <message>
        <source>{match} (missing)</source>
        <translation>{match}（未入力）</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>対戦なし</translation>
    </message>
    <message numerus="yes">
        <source>{n} match missing</source>
        <comment>{n} matches missing</comment>
        <translation>
            <numerusform>未入力{n}件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} week off</source>
        <comment>{n} weeks off</comment>
        <translation>
            <numerusform>{n}週休み</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Series of {n}</source>
        <comment>Series of {n:,}</comment>
        <translation>
            <numerusform>{n:,}ゲームシリーズ</numerusform>
        </translation>
    </message>
    <message>
        <source>No total yet</source>
        <translation>トータル未入力</translation>
    </message>
    <message>
        <source>No odds for the series without the total of {team} in game {number}.</source>
        <translation>{team}のゲーム{number}のトータルがないため、シリーズの確率は出せません。</translation>
    </message>
    <message>
        <source>{bowler} is sitting out, and adds no more pins.</source>
        <translation>{bowler}は休憩中のため、ピン数は増えません。</translation>
    </message>
    <message>
        <source>{team}: expected {expected}, likely {likely}, best {best}.</source>
        <translation>{team}：予想{expected}、予想範囲{likely}、最高{best}。</translation>
    </message>
    <message>
        <source>Chance to win this game: {chance}.</source>
        <translation>このゲームに勝つ確率：{chance}。</translation>
    </message>
    <message>
        <source>{series}: expected {expected}, likely {likely}.</source>
        <translation>{series}：予想{expected}、予想範囲{likely}。</translation>
    </message>
    <message>
        <source>Chance to win the series: {chance}.</source>
        <translation>シリーズに勝つ確率：{chance}。</translation>
    </message>
    <message>
        <source>No odds until the total of {team} is typed.</source>
        <translation>{team}のトータルを入力するまで確率は出せません。</translation>
    </message>
    <message>
        <source>The game is tied at {pins}.</source>
        <translation>ゲームは{pins}で同点です。</translation>
    </message>
    <message>
        <source>{team} won by {pins}.</source>
        <translation>{team}が{pins}ピン差で勝ちました。</translation>
    </message>
    <message>
        <source>{team} can no longer be caught.</source>
        <translation>{team}の勝ちが確定しました。</translation>
    </message>
    <message numerus="yes">
        <source>{n} more pin wins it for {team}.</source>
        <comment>{n:,} more pins win it for {team}.</comment>
        <translation>
            <numerusform>あと{n:,}ピンで{team}の勝ちです。</numerusform>
        </translation>
    </message>
    <message>
        <source>{team} can do no better than tie.</source>
        <translation>{team}は最高でも同点です。</translation>
    </message>
    <message>
        <source>Too close to call.</source>
        <translation>接戦です。</translation>
    </message>
    <message>
        <source>It looks like {team}, by about {pins}.</source>
        <translation>{team}が約{pins}ピン差で優勢です。</translation>
    </message>
    <message>
        <source>The series goes to {team}.</source>
        <translation>シリーズは{team}の勝ちです。</translation>
    </message>
    <message>
        <source>The series is tied at {pins}.</source>
        <translation>シリーズは{pins}で同点です。</translation>
    </message>
    <message>
        <source>The same goes for the series.</source>
        <translation>シリーズも同様です。</translation>
    </message>
    <message>
        <source>For the series: {advice}</source>
        <translation>シリーズ：{advice}</translation>
    </message>
    <message>
        <source>Makeable</source>
        <comment>leaves of several pins that are no splits</comment>
        <translation>複数ピン</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>スプリット</translation>
    </message>
    <message>
        <source>{number} pin</source>
        <translation>{number}番ピン</translation>
    </message>
    <message>
        <source>▲ better: {made} of last {tried}</source>
        <translation>▲ 上昇：直近{tried}回中{made}回</translation>
    </message>
    <message>
        <source>steady: {made} of last {tried}</source>
        <translation>横ばい：直近{tried}回中{made}回</translation>
    </message>
    <message>
        <source>▼ worse: {made} of last {tried}</source>
        <translation>▼ 下降：直近{tried}回中{made}回</translation>
    </message>
    <message>
        <source>Made {made:,} of {tried:,}, {share}</source>
        <translation>{tried:,}回中{made:,}回カバー、{share}</translation>
    </message>
    <message>
        <source>Start with the {leave}: missed {missed:,} of {tried:,}</source>
        <translation>まずは{leave}から：{tried:,}回中{missed:,}回ミス</translation>
    </message>
    <message>
        <source>Leave fewer with the first ball, and take the count</source>
        <translation>1投目でスプリットを減らし、出たらカウントを確実に取りましょう</translation>
    </message>
    <message>
        <source>Perfect game</source>
        <translation>パーフェクト</translation>
    </message>
    <message>
        <source>Personal best</source>
        <translation>自己ベスト</translation>
    </message>
    <message>
        <source>Clean game</source>
        <translation>ノーミス</translation>
    </message>
    <message>
        <source>1st</source>
        <comment>place</comment>
        <translation>1位</translation>
    </message>
    <message>
        <source>2nd</source>
        <comment>place</comment>
        <translation>2位</translation>
    </message>
    <message>
        <source>3rd</source>
        <comment>place</comment>
        <translation>3位</translation>
    </message>
    <message>
        <source>{place}th</source>
        <translation>{place}位</translation>
    </message>
    <message>
        <source>on average</source>
        <translation>アベどおり</translation>
    </message>
    <message>
        <source>{pins} over avg</source>
        <translation>アベ+{pins}</translation>
    </message>
    <message>
        <source>{pins} under avg</source>
        <translation>アベ−{pins}</translation>
    </message>
    <message>
        <source>300! A perfect game!</source>
        <translation>300！パーフェクトゲーム！</translation>
    </message>
    <message>
        <source>A clean game!</source>
        <translation>ノーミスゲーム！</translation>
    </message>
    <message>
        <source>300! A perfect game for {bowler}!</source>
        <translation>300！{bowler}がパーフェクトゲーム！</translation>
    </message>
    <message>
        <source>{total} is a personal best for {bowler}!</source>
        <translation>{bowler}が自己ベストの{total}！</translation>
    </message>
    <message>
        <source>A clean game for {bowler}!</source>
        <translation>{bowler}がノーミスゲーム！</translation>
    </message>
    <message numerus="yes">
        <source>{n} strike in a row!</source>
        <comment>{n} strikes in a row!</comment>
        <translation>
            <numerusform>{n}連続ストライク！</numerusform>
        </translation>
    </message>
    <message>
        <source>A turkey!</source>
        <translation>ターキー！</translation>
    </message>
    <message>
        <source>A turkey for {bowler}!</source>
        <translation>{bowler}がターキー！</translation>
    </message>
    <message numerus="yes">
        <source>{n} strike in a row for {bowler}!</source>
        <comment>{n} strikes in a row for {bowler}!</comment>
        <translation>
            <numerusform>{bowler}が{n}連続ストライク！</numerusform>
        </translation>
    </message>
    <message>
        <source>A tie at {total:,}: {names}</source>
        <translation>{total:,}で同点：{names}</translation>
    </message>
    <message>
        <source>Winners: {team}, {total:,} to {other:,}</source>
        <translation>{team}の勝ち、{total:,}対{other:,}</translation>
    </message>
    <message>
        <source>{bowler} wins with {total}, handicap included</source>
        <translation>{bowler}がハンデ込み{total}で勝利</translation>
    </message>
    <message>
        <source>{bowler} wins with {total}</source>
        <translation>{bowler}が{total}で勝利</translation>
    </message>
    <message>
        <source>{team} in all: {total:,}</source>
        <translation>{team}の合計：{total:,}</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>勝ちゲーム数</translation>
    </message>
    <message>
        <source>Champion of the night</source>
        <translation>本日のチャンピオン</translation>
    </message>
    <message>
        <source>Champion so far</source>
        <translation>現在のトップ</translation>
    </message>
    <message>
        <source>{names} ({total:,})</source>
        <translation>{names}（{total:,}）</translation>
    </message>
    <message>
        <source>Across each bowler&apos;s series</source>
        <translation>ボウラーごとにシリーズを横へ</translation>
    </message>
    <message>
        <source>Down each game, team by team</source>
        <translation>ゲームごとに縦へ（1チームずつ）</translation>
    </message>
    <message>
        <source>Down each game, both teams</source>
        <translation>ゲームごとに縦へ（両チーム）</translation>
    </message>
    <message>
        <source>done, {points}</source>
        <translation>完了、{points}</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>入力中</translation>
    </message>
    <message>
        <source>on {date}</source>
        <translation>{date}に投球</translation>
    </message>
    <message>
        <source>missing</source>
        <comment>a match without scores</comment>
        <translation>未入力</translation>
    </message>
    <message>
        <source>Nobody yet</source>
        <translation>未定</translation>
    </message>
    <message>
        <source>substitute</source>
        <translation>補欠</translation>
    </message>
    <message>
        <source>sub</source>
        <comment>short for substitute</comment>
        <translation>補欠</translation>
    </message>
    <message>
        <source>{pins} is far from the average of {bowler}, {average}.</source>
        <translation>{pins}は{bowler}のアベレージ{average}と大きく離れています。</translation>
    </message>
    <message>
        <source>{team}, game {number}: {pins}, and {total} with handicap.</source>
        <translation>{team}、ゲーム{number}：{pins}、ハンデ込み{total}。</translation>
    </message>
    <message>
        <source>Unearned by {team}: {points}.</source>
        <translation>{team}の未獲得ポイント：{points}。</translation>
    </message>
    <message>
        <source>If this match was postponed, give its day (Ctrl+D), so that no later week changes.</source>
        <translation>この対戦が後投げなら、以降の週が変わらないように投球日を指定してください（Ctrl+D）。</translation>
    </message>
    <message>
        <source>Type the name of this place&apos;s bowler and Enter, or V for a vacancy.</source>
        <translation>この枠のボウラー名を入力してEnterを押すか、欠員ならVを押します。</translation>
    </message>
    <message>
        <source>Type a score, A for absent, V for vacant, or a substitute&apos;s name. A score under 100 ends with Enter.</source>
        <translation>スコア、A（欠席）、V（欠員）、または補欠の名前を入力します。100未満はEnterで確定します。</translation>
    </message>
    <message>
        <source>Type a few letters of the bowler&apos;s name.</source>
        <translation>ボウラー名の一部を入力してください。</translation>
    </message>
    <message>
        <source>{name} (new)</source>
        <translation>{name}（新規）</translation>
    </message>
    <message>
        <source>Enter: {name}</source>
        <translation>Enter：{name}</translation>
    </message>
    <message>
        <source>Down: {names}</source>
        <translation>↓：{names}</translation>
    </message>
    <message>
        <source>Shift+Enter: for this game only</source>
        <translation>Shift+Enter：このゲームのみ</translation>
    </message>
    <message>
        <source>Games a night</source>
        <translation>1回のゲーム数</translation>
    </message>
    <message>
        <source>Bowlers a team</source>
        <translation>1チームの人数</translation>
    </message>
    <message>
        <source>First lane</source>
        <translation>最初のレーン</translation>
    </message>
    <message>
        <source>Split season</source>
        <translation>シーズンの分割</translation>
    </message>
    <message>
        <source>Negative handicap</source>
        <translation>マイナスハンデ</translation>
    </message>
    <message>
        <source>Entering average holds</source>
        <translation>初期アベレージの適用</translation>
    </message>
    <message>
        <source>Absent: pins under</source>
        <translation>ブラインドの減点</translation>
    </message>
    <message>
        <source>Vacancy score</source>
        <translation>欠員のスコア</translation>
    </message>
    <message>
        <source>Team&apos;s points</source>
        <translation>チームポイント</translation>
    </message>
    <message>
        <source>Bowler&apos;s points</source>
        <translation>個人ポイント</translation>
    </message>
    <message>
        <source>Against a bye: pins under</source>
        <translation>相手なしの許容ピン差</translation>
    </message>
    <message>
        <source>Games of {pins} make a series of {series}.</source>
        <translation>各ゲーム{pins}なら、シリーズは{series}です。</translation>
    </message>
    <message>
        <source>A match has {scores} scores. A roster may be longer than the line-up.</source>
        <translation>1対戦のスコアは{scores}個です。名簿はオーダーより多くてもかまいません。</translation>
    </message>
    <message>
        <source>The league bowls on lanes {first} to {last}.</source>
        <translation>リーグは{first}～{last}番レーンを使います。</translation>
    </message>
    <message>
        <source>An absent bowler with an average of {average} scores {pins}.</source>
        <translation>アベレージ{average}の欠席者のスコアは{pins}です。</translation>
    </message>
    <message>
        <source>An empty place scores {pins}, with a handicap of {handicap}.</source>
        <translation>欠員のスコアは{pins}、ハンデは{handicap}です。</translation>
    </message>
    <message>
        <source>A team that wins all gets {sum}.</source>
        <translation>全勝したチームは{sum}を獲得します。</translation>
    </message>
    <message>
        <source>A bowler who beats the one opposite in all gets {sum}.</source>
        <translation>対戦相手に全勝したボウラーは{sum}を獲得します。</translation>
    </message>
    <message>
        <source>Bowlers win no points of their own.</source>
        <translation>個人ポイントはありません。</translation>
    </message>
    <message>
        <source>Averages that add up to {averages} earn a game&apos;s points with {pins} or more.</source>
        <translation>アベレージ合計が{averages}なら、{pins}以上でゲームのポイントを獲得します。</translation>
    </message>
    <message>
        <source>{points} points: match play, teams {game} and {series}</source>
        <translation>{points}ポイント：マッチプレー、チームは{game}と{series}</translation>
    </message>
    <message>
        <source>{points} points: {game} a game, {series} for the series</source>
        <translation>{points}ポイント：ゲーム{game}、シリーズ{series}</translation>
    </message>
    <message>
        <source>A match is for {points} points. A tie gives half to each.</source>
        <translation>1対戦は{points}ポイントです。同点なら半分ずつです。</translation>
    </message>
    <message>
        <source>With no teams yet, the league takes them from the tables that you import.</source>
        <translation>チームがなければ、インポートする表から取り込みます。</translation>
    </message>
    <message numerus="yes">
        <source>Every two teams meet in {n} week.</source>
        <comment>Every two teams meet once in {n} weeks.</comment>
        <translation>
            <numerusform>{n}週で総当たりになります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each week one team has the bye.</source>
        <translation>毎週1チームが相手なしになります。</translation>
    </message>
    <message>
        <source>The last night is {date}.</source>
        <translation>最終日は{date}です。</translation>
    </message>
    <message>
        <source>One set of standings. Or type the week that begins a second half.</source>
        <translation>順位表は通期で1つです。前後期制にするには後期の開始週を入力します。</translation>
    </message>
    <message>
        <source>Part 1 is weeks 1 to {last}. The standings begin again in week {weeks}.</source>
        <translation>第1期は第1～{last}週です。順位は第{weeks}週から改めて数えます。</translation>
    </message>
    <message>
        <source>Entering averages are not used.</source>
        <translation>初期アベレージは使いません。</translation>
    </message>
    <message numerus="yes">
        <source>It holds for a bowler&apos;s first night. Then the league&apos;s own pins count.</source>
        <comment>It holds for a bowler&apos;s first {n} nights. Then the league&apos;s own pins count.</comment>
        <translation>
            <numerusform>各ボウラーの最初の{n}回に適用し、その後はリーグでのピン数を使います。</numerusform>
        </translation>
    </message>
    <message>
        <source>Scratch: the pins alone count.</source>
        <translation>スクラッチ：ピン数だけで競います。</translation>
    </message>
    <message>
        <source>There is no handicap to limit.</source>
        <translation>ハンデがないため、上限はありません。</translation>
    </message>
    <message>
        <source>There is no handicap to go below 0.</source>
        <translation>ハンデがないため、マイナスにはなりません。</translation>
    </message>
    <message>
        <source>A team whose averages add up to {gap} less gets {pins} a game.</source>
        <translation>アベレージ合計が{gap}低いチームには、1ゲーム{pins}が付きます。</translation>
    </message>
    <message>
        <source>The stronger team gets 0, and loses no pins.</source>
        <translation>強いほうのチームは0で、減点はありません。</translation>
    </message>
    <message>
        <source>An average of {average} gets {pins} a game.</source>
        <translation>アベレージ{average}なら、1ゲーム{pins}が付きます。</translation>
    </message>
    <message>
        <source>sitting out</source>
        <translation>休憩中</translation>
    </message>
    <message>
        <source>sub</source>
        <comment>a substitute</comment>
        <translation>補欠</translation>
    </message>
    <message>
        <source>Baker</source>
        <comment>a game whose frames go round the team</comment>
        <translation>ベーカー</translation>
    </message>
    <message>
        <source>avg {average}</source>
        <translation>AVG{average}</translation>
    </message>
    <message>
        <source>hcp {handicap}</source>
        <translation>HC{handicap}</translation>
    </message>
    <message>
        <source>The team&apos;s total is to come</source>
        <translation>チームトータルは未入力</translation>
    </message>
    <message>
        <source>Absent, not counted</source>
        <translation>欠席（集計対象外）</translation>
    </message>
    <message>
        <source>Vacant place</source>
        <translation>欠員</translation>
    </message>
    <message>
        <source>Score without frames</source>
        <translation>スコアのみ</translation>
    </message>
    <message>
        <source>Score without frames, not counted</source>
        <translation>スコアのみ（集計対象外）</translation>
    </message>
    <message>
        <source>{total} with hcp</source>
        <translation>ハンデ込{total}</translation>
    </message>
    <message>
        <source>Lanes {first} and {second}</source>
        <translation>レーン {first}・{second}</translation>
    </message>
    <message>
        <source>Game {number} of the series</source>
        <translation>シリーズの第{number}ゲーム</translation>
    </message>
    <message>
        <source>No handicap for {names}: type an average under Bowler &gt; Details</source>
        <translation>{names}のハンデがありません。「ボウラー &gt; 詳細」でアベレージを入力してください</translation>
    </message>
    <message numerus="yes">
        <source>The finished game stays in History.</source>
        <comment>The {n} finished games stay in History.</comment>
        <translation>
            <numerusform>終了した{n}ゲームは履歴に残ります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The unfinished game can be restored from History&apos;s deleted games.</source>
        <comment>{n} unfinished games are in History&apos;s deleted games.</comment>
        <translation>
            <numerusform>途中の{n}ゲームは、履歴の「削除済み」から復元できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>{marks} in frame {frame}</source>
        <translation>第{frame}フレームの{marks}</translation>
    </message>
    <message>
        <source>Cleared what no longer fits: {balls}. Undo brings it back</source>
        <translation>合わなくなった投球をクリアしました：{balls}。「元に戻す」で戻せます</translation>
    </message>
    <message>
        <source>{made:,} of {tried:,}</source>
        <translation>{made:,}/{tried:,}</translation>
    </message>
    <message>
        <source>made {made:,} of {tried:,}</source>
        <translation>{tried:,}回中{made:,}回カバー</translation>
    </message>
    <message>
        <source>none lost</source>
        <translation>損失なし</translation>
    </message>
    <message numerus="yes">
        <source>{n} pin lost</source>
        <comment>{n:,} pins lost</comment>
        <translation>
            <numerusform>{n:,}ピン損失</numerusform>
        </translation>
    </message>
    <message>
        <source>totals only</source>
        <translation>トータルのみ</translation>
    </message>
    <message>
        <source>no games</source>
        <translation>ゲームなし</translation>
    </message>
    <message>
        <source>no whole games</source>
        <translation>完投ゲームなし</translation>
    </message>
    <message numerus="yes">
        <source>{n} pin, {games}</source>
        <comment>{n:,} pins, {games}</comment>
        <translation>
            <numerusform>{n:,}ピン、{games}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n}-game series {pins:,}</source>
        <comment>{n}-game series {pins:,}</comment>
        <translation>
            <numerusform>{n}Gシリーズ {pins:,}</numerusform>
        </translation>
    </message>
    <message>
        <source>low game {score}</source>
        <translation>ローゲーム {score}</translation>
    </message>
    <message>
        <source>Games of {score}</source>
        <translation>{score}アップ</translation>
    </message>
    <message numerus="yes">
        <source>{n} series of {pins}</source>
        <comment>{n:,} series of {pins}</comment>
        <translation>
            <numerusform>{pins}シリーズ {n:,}回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in {n} game</source>
        <comment>in {n:,} games</comment>
        <translation>
            <numerusform>{n:,}ゲーム中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} frame</source>
        <comment>{n:,} frames</comment>
        <translation>
            <numerusform>{n:,}フレーム</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{games} and {n} more frame</source>
        <comment>{games} and {n:,} more frames</comment>
        <translation>
            <numerusform>{games}と{n:,}フレーム</numerusform>
        </translation>
    </message>
    <message>
        <source>No whole games here, only frames. They count for strikes, spares and leaves</source>
        <translation>完投したゲームはなく、フレームのみです。ストライク、スペア、残りピンの集計に入ります</translation>
    </message>
    <message>
        <source>Pinfall</source>
        <translation>トータルピン</translation>
    </message>
    <message>
        <source>Low game</source>
        <translation>ローゲーム</translation>
    </message>
    <message numerus="yes">
        <source>High series of {n} game</source>
        <comment>High series of {n} games</comment>
        <translation>
            <numerusform>{n}ゲームのハイシリーズ</numerusform>
        </translation>
    </message>
    <message>
        <source>Series of {pins}</source>
        <translation>{pins}シリーズ</translation>
    </message>
    <message>
        <source>Clean games</source>
        <translation>ノーミスゲーム</translation>
    </message>
    <message>
        <source>First-ball average</source>
        <translation>1投目の平均カウント</translation>
    </message>
    <message>
        <source>Most strikes in a row</source>
        <translation>最多連続ストライク</translation>
    </message>
    <message>
        <source>Average in frame {number}</source>
        <translation>第{number}フレームの平均</translation>
    </message>
    <message>
        <source>Average in game {number}</source>
        <translation>ゲーム{number}のアベレージ</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{year}年{month}</translation>
    </message>
    <message numerus="yes">
        <source>Last {n} game</source>
        <comment>Last {n} games</comment>
        <translation>
            <numerusform>直近{n}ゲーム</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Games and {n}-game average</source>
        <comment>Games and {n}-game average</comment>
        <translation>
            <numerusform>各ゲームと{n}ゲーム移動平均</numerusform>
        </translation>
    </message>
    <message>
        <source>One game after another</source>
        <translation>ゲーム順</translation>
    </message>
    <message numerus="yes">
        <source>Not drawn: {n} game without a date</source>
        <comment>Not drawn: {n:,} games without a date</comment>
        <translation>
            <numerusform>非表示：日付のない{n:,}ゲーム</numerusform>
        </translation>
    </message>
    <message>
        <source>Dots show the high, the low and a sample of the other games</source>
        <translation>点はハイゲーム、ローゲームと、ほかのゲームの一部です</translation>
    </message>
    <message numerus="yes">
        <source>{scores}: {count:,} of {n} game</source>
        <comment>{scores}: {count:,} of {n:,} games</comment>
        <translation>
            <numerusform>{scores}：{n:,}ゲーム中{count:,}</numerusform>
        </translation>
    </message>
    <message>
        <source>Frame {frame}: {pins:.1f} pins</source>
        <translation>第{frame}フレーム：{pins:.1f}ピン</translation>
    </message>
    <message numerus="yes">
        <source>Game {number}: {average} over {n} game</source>
        <comment>Game {number}: {average} over {n:,} games</comment>
        <translation>
            <numerusform>ゲーム{number}：{average}（{n:,}ゲーム）</numerusform>
        </translation>
    </message>
    <message>
        <source>{bowler} is up</source>
        <translation>{bowler}の番</translation>
    </message>
    <message>
        <source>lane {lane}</source>
        <translation>レーン {lane}</translation>
    </message>
    <message>
        <source>press T for this team</source>
        <translation>Tキーでこのチームへ</translation>
    </message>
    <message>
        <source>{label}: {text}</source>
        <translation>{label}：{text}</translation>
    </message>
    <message numerus="yes">
        <source>{n} game</source>
        <comment>{n:,} games</comment>
        <translation>
            <numerusform>{n:,}ゲーム</numerusform>
        </translation>
    </message>
    <message>
        <source>No date</source>
        <translation>日付なし</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <comment>a date, in the letters of QDate.toString</comment>
        <translation>yyyy年M月d日(ddd)</translation>
    </message>
    <message>
        <source>Bowler {seat}</source>
        <translation>ボウラー{seat}</translation>
    </message>
    <message>
        <source>{ball} for spares</source>
        <translation>スペアは{ball}</translation>
    </message>
    <message>
        <source>Ten-pin</source>
        <translation>テンピン</translation>
    </message>
    <message>
        <source>No-tap</source>
        <translation>ノータップ</translation>
    </message>
    <message>
        <source>Current-frame</source>
        <translation>カレントフレーム</translation>
    </message>
    <message>
        <source>no-tap</source>
        <translation>ノータップ</translation>
    </message>
    <message>
        <source>current-frame</source>
        <translation>カレントフレーム</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of this translation&apos;s language, in that language</comment>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Reopen the window to have it in English. No game is lost.</source>
        <comment>name this translation&apos;s language</comment>
        <translation>ウィンドウを開き直すと日本語になります。ゲームは失われません。</translation>
    </message>
    <message>
        <source>System</source>
        <comment>its language</comment>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Reopen now</source>
        <translation>今すぐ開き直す</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>後で</translation>
    </message>
</context>
</TS>
