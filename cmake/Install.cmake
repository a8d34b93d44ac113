include(GNUInstallDirs)

install(TARGETS pdftx)
install(FILES "${PDFTX_MANUALS}/pdftx.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${PDFTX_MANUALS}/pdftx.bash" DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions"
  RENAME pdftx)
install(FILES "${PDFTX_MANUALS}/_pdftx" DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/site-functions")

# Laid out as in the source tree, so that the links between them hold.
file(GLOB top_pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/*.md")
install(FILES ${top_pages} LICENSE TYPE DOC)
install(DIRECTORY config docs TYPE DOC)
install(DIRECTORY examples/pdfs DESTINATION "${CMAKE_INSTALL_DOCDIR}/examples")
