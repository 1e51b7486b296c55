; The installer, for one user and with no administrator. scripts/windows/bundle.sh defines VERSION, ICON, OUTPUT,
; FILES (the folder to install) and REMOVALS (a Delete or RMDir for each thing in it).
;
; Journals lie elsewhere, and nothing here deletes by wildcard or recursively, so none can be removed.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
AllowSkipFiles off

!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Skylog"
!define RECORD_TYPE "Skylog.Record"

Name Skylog
BrandingText "Skylog ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Skylog"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TEXT "$(Finished)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\skylog.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(JournalStays)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The system's language chooses between them, and the first serves all others.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Polish

LangString Welcome ${LANG_ENGLISH} "Skylog is an unofficial companion for the board game Under Falling Skies.$\n$\nIt will be installed for you alone, and needs no administrator. If you have an earlier version, it is replaced and your journal is kept."
LangString Welcome ${LANG_POLISH} "Skylog to nieoficjalny pomocnik do gry planszowej „Pod wrogim niebem”.$\n$\nZostanie zainstalowany tylko na twoim koncie, bez uprawnień administratora. Jeśli masz starszą wersję, nowa ją zastąpi, a dziennik zostanie zachowany."
LangString Finished ${LANG_ENGLISH} "Skylog is installed. You will find it in the Start menu."
LangString Finished ${LANG_POLISH} "Skylog jest zainstalowany. Znajdziesz go w menu Start."
LangString JournalStays ${LANG_ENGLISH} "Skylog will be removed. Your journal, its backups and your settings stay on this computer."
LangString JournalStays ${LANG_POLISH} "Skylog zostanie usunięty. Dziennik, jego kopie zapasowe i ustawienia zostaną na tym komputerze."
LangString StillOpen ${LANG_ENGLISH} "Skylog is still open. Close it and try again."
LangString StillOpen ${LANG_POLISH} "Skylog jest nadal otwarty. Zamknij go i spróbuj ponownie."
LangString RecordType ${LANG_ENGLISH} "Skylog game record"
LangString RecordType ${LANG_POLISH} "Zapis partii Skylog"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Skylog
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Skylog installer"
VIAddVersionKey /LANG=0 LegalCopyright "The Skylog project"

; A running program cannot be opened for writing. Stopping here leaves the installed version whole.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section
    !insertmacro WaitUntilClosed skylog.exe
    !insertmacro WaitUntilClosed skylog-cli.exe
    ; Only the earlier version knows its files, and a plugin left behind would be loaded into the new Qt.
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath $INSTDIR
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Skylog.lnk" "$INSTDIR\skylog.exe"

    WriteRegStr HKCU "Software\Classes\.skylog" "" "${RECORD_TYPE}"
    WriteRegStr HKCU "Software\Classes\${RECORD_TYPE}" "" "$(RecordType)"
    WriteRegStr HKCU "Software\Classes\${RECORD_TYPE}\DefaultIcon" "" "$INSTDIR\skylog.exe,0"
    WriteRegStr HKCU "Software\Classes\${RECORD_TYPE}\shell\open\command" "" '"$INSTDIR\skylog.exe" "%1"'
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Skylog
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\skylog.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Skylog project"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed skylog.exe
    !insertmacro WaitUntilClosed skylog-cli.exe
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Skylog.lnk"

    ReadRegStr $0 HKCU "Software\Classes\.skylog" ""
    ${If} $0 == "${RECORD_TYPE}"
        DeleteRegKey HKCU "Software\Classes\.skylog"
    ${EndIf}
    DeleteRegKey HKCU "Software\Classes\${RECORD_TYPE}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro AnnounceFileTypes
SectionEnd
