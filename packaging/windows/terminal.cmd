@rem Opens a terminal in which beetledeck and beetledeck-cli are commands.
@set "PATH=%PATH%;%~dp0"
@powershell -NoLogo
