<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{id}</id>
  <name>bowlingqt</name>
  <summary>Score ten-pin bowling and keep your games</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      A score sheet for ten-pin bowling that is as plain as a paper one. Type each ball, and
      every frame is scored at once. Any ball can be corrected.
    </p>
    <p>
      It keeps every game with its statistics, scores teams and Baker games, and runs a league.
      Games also come in from spreadsheets and from photos of the score screen. It works offline.
    </p>
  </description>
  <launchable type="desktop-id">bowlingqt.desktop</launchable>
  <provides>
    <binary>bowlingqt</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{version}" date="{date}"/>
  </releases>
</component>
