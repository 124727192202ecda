; electron-builder keeps a copy of the installer for updates. Playseed has none, and the full edition's has 1.5 GB.
!macro customInstall
  Delete "$LOCALAPPDATA\${APP_INSTALLER_STORE_FILE}"
!macroend
