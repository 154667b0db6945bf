; The Windows installer, for one user and without administrator rights.
; makensis -INPUTCHARSET UTF8 -DVERSION=1.2.3 -DBUNDLE=folder -DOUT=setup.exe installer.nsi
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
!include LogicLib.nsh
!include MUI2.nsh
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Italian

LangString CloseFirst ${LANG_ENGLISH} \
  "Pardon! is still running. Please close it, then choose Retry. Your game is kept."
LangString CloseFirst ${LANG_GERMAN} \
  "Pardon! läuft noch. Bitte beenden Sie es und wählen Sie dann „Wiederholen“. Ihr Spiel bleibt erhalten."
LangString CloseFirst ${LANG_ITALIAN} \
  "Pardon! è ancora in esecuzione. Chiudilo, poi scegli Riprova. La tua partita resta salvata."

; Windows lets nobody write to a running program. That also finds older versions, and the solver.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "${program}"
    ClearErrors
    FileOpen $0 "${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(CloseFirst) /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro WaitUntilBothAreClosed
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\pardon-cli.exe"
!macroend

; Explorer keeps its old idea of the file types until it is told (SHCNE_ASSOCCHANGED).
!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro WaitUntilBothAreClosed
  RMDir /r "$INSTDIR\_internal" ; an older version's libraries
  RMDir /r "$INSTDIR\licences"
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
  !insertmacro AnnounceFileTypes
SectionEnd

; The player's games and options are elsewhere, and stay.
Section Uninstall
  !insertmacro WaitUntilBothAreClosed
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
  !insertmacro AnnounceFileTypes
SectionEnd
