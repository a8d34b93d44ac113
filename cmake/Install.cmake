include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

install(TARGETS pdftx)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/pdftx")
install(TARGETS pdftx_library EXPORT pdftx INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/pdftx TYPE INCLUDE)
install(EXPORT pdftx NAMESPACE pdftx:: FILE pdftxConfig.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(pdftxConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/pdftxConfigVersion.cmake" DESTINATION "${package_folder}")

install(FILES "${PDFTX_MANUALS}/pdftx.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${PDFTX_MANUALS}/pdftx.bash" DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions"
  RENAME pdftx)
install(FILES "${PDFTX_MANUALS}/_pdftx" DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/site-functions")

# Laid out as in the source tree, so that the links between them hold.
file(GLOB top_pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/*.md")
install(FILES ${top_pages} LICENSE TYPE DOC)
install(DIRECTORY config docs TYPE DOC)
install(DIRECTORY examples/pdfs examples/embed DESTINATION "${CMAKE_INSTALL_DOCDIR}/examples")
