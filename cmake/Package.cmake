# `cpack -G DEB`, in the build folder.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The pdftx project")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/DebianLayout.cmake")
# Naming the one component keeps CPack from replacing the manifest of a real installation, which root may own.
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};Unspecified;/")
# Whatever the umask of whoever builds it.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION text)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"pdftx sets a translation in the place of a PDF's text, and keeps its pictures,
rules and formulas. It caches every file and paragraph, so a nightly run pays
only for what is new. It works offline with Apertium, or with a translation
service or a language model.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, fontconfig, fonts-liberation, poppler-data")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
  "apertium, apertium-eng-spa, fonts-noto-cjk, fonts-noto-core, hyphen-de, hyphen-es, hyphen-ru")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, redis-server, tesseract-ocr")

include(CPack)
