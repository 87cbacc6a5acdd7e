; Installs for the current user, so it needs no administrator. package.sh defines the names in capitals.
; PATH is left alone: in it, our C++ runtime could be loaded by the user's own programs in place of theirs.

Target amd64-unicode
!include MUI2.nsh
!include LogicLib.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Beetledeck"
!define JOURNAL_CLASS "Beetledeck.Journal"

Name Beetledeck
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Beetledeck"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "Beetledeck ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\beetledeck.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Polish

LangString journalName ${LANG_ENGLISH} "Beetledeck journal"
LangString journalName ${LANG_POLISH} "Dziennik Beetledecka"
LangString stillRunning ${LANG_ENGLISH} "Beetledeck is running. Close it, and try again."
LangString stillRunning ${LANG_POLISH} "Beetledeck jest uruchomiony. Zamknij go i spróbuj ponownie."

; A DLL that is in use cannot be opened for writing. Going on would leave a mix of two versions.
!macro requireClosed
    ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(stillRunning)" /SD IDCANCEL IDRETRY +2
        Abort "$(stillRunning)"
    ${Loop}
!macroend

!macro announceAssociations
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro requireClosed
    SetOutPath "$INSTDIR"
    File /r "${BUNDLE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    ; The shortcuts start in this folder.
    SetOutPath "$PROFILE"
    CreateShortcut "$SMPROGRAMS\Beetledeck.lnk" "$INSTDIR\beetledeck.exe"
    CreateShortcut "$SMPROGRAMS\Beetledeck terminal.lnk" "$INSTDIR\terminal.cmd" "" "$INSTDIR\beetledeck-cli.exe"

    WriteRegStr HKCU "Software\Classes\.journal" "" "${JOURNAL_CLASS}"
    WriteRegStr HKCU "Software\Classes\${JOURNAL_CLASS}" "" "$(journalName)"
    WriteRegStr HKCU "Software\Classes\${JOURNAL_CLASS}\DefaultIcon" "" "$INSTDIR\beetledeck.exe,0"
    WriteRegStr HKCU "Software\Classes\${JOURNAL_CLASS}\shell\open\command" "" '"$INSTDIR\beetledeck.exe" "%1"'
    !insertmacro announceAssociations

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Beetledeck
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\beetledeck.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Journals and the profile stay.
Section Uninstall
    !insertmacro requireClosed
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Beetledeck.lnk"
    Delete "$SMPROGRAMS\Beetledeck terminal.lnk"

    ReadRegStr $0 HKCU "Software\Classes\.journal" ""
    ${If} $0 == "${JOURNAL_CLASS}"
        DeleteRegValue HKCU "Software\Classes\.journal" ""
        DeleteRegKey /ifempty HKCU "Software\Classes\.journal"
    ${EndIf}
    DeleteRegKey HKCU "Software\Classes\${JOURNAL_CLASS}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro announceAssociations
SectionEnd
