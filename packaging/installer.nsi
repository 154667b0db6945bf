; The Windows installer, for one user and without administrator rights.
; makensis -DVERSION=1.2.3 -DBUNDLE=folder -DOUT=setup.exe installer.nsi
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Pardon!"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Pardon"

!define PROGRAM "$INSTDIR\pardon-qt.exe"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\pardon-qt"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!include MUI2.nsh
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Italian

Section
  RMDir /r "$INSTDIR\_internal" ; an older version's libraries
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Pardon!.lnk" "${PROGRAM}"
  WriteRegStr HKCU "Software\Classes\.pardon" "" "pardon-qt.game"
  WriteRegStr HKCU "Software\Classes\pardon-qt.game" "" "Pardon! game"
  WriteRegStr HKCU "Software\Classes\pardon-qt.game\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "Software\Classes\pardon-qt.game\shell\open\command" "" '"${PROGRAM}" "%1"'
  WriteRegStr HKCU "${ENTRY}" DisplayName "Pardon!"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; The player's games and options are elsewhere, and stay.
Section Uninstall
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
  Delete "${PROGRAM}"
  Delete "$INSTDIR\pardon-cli.exe"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Pardon!.lnk"
  DeleteRegKey HKCU "Software\Classes\.pardon"
  DeleteRegKey HKCU "Software\Classes\pardon-qt.game"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
