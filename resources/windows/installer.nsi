; Installs for one user, without administrator's rights. scripts/package defines the ${VALUES}.
; The book is in another folder, which neither installing nor uninstalling touches.

; Only some builds of NSIS can make a 64-bit installer, the one kind that 64-bit Wine runs.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif

!include MUI2.nsh
!include FileFunc.nsh
!include LogicLib.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\bowlingqt"

Name "bowlingqt"
OutFile "${TARGET}"
InstallDir "$LOCALAPPDATA\Programs\bowlingqt"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

VIProductVersion "${VERSION_NUMBERS}"
VIAddVersionKey "ProductName" "bowlingqt"
VIAddVersionKey "ProductVersion" "${VERSION}"
VIAddVersionKey "FileDescription" "bowlingqt setup"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "${COPYRIGHT}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\bowlingqt.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "bowlingqt will be removed. Your games will be kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program cannot be opened for writing.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL "Close bowlingqt first." /SD IDCANCEL IDCANCEL`
      Abort "bowlingqt is still running."
    ${EndIf}
  ${Loop}
!macroend

; Only our own files go, by name, in case the folder holds anything else.
!macro RemoveProgram
  !insertmacro WaitUntilClosed bowlingqt.exe
  !insertmacro WaitUntilClosed bowlingqt-cli.exe
  ${If} ${FileExists} "$INSTDIR\bowlingqt.exe"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
    Delete "$INSTDIR\bowlingqt-cli.exe"
    Delete "$INSTDIR\bowlingqt.exe"
  ${EndIf}
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\bowlingqt.lnk" "$INSTDIR\bowlingqt.exe"

  WriteRegStr HKCU "${ENTRY}" "DisplayName" "bowlingqt"
  WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "$INSTDIR\bowlingqt.exe"
  WriteRegStr HKCU "${ENTRY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
  WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${ENTRY}" "EstimatedSize" $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\bowlingqt.lnk"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
