# CPack runs this on the installed files before it packs them, for what Debian does its own way.
set(usr "${CPACK_TEMPORARY_DIRECTORY}/usr")
set(doc "${usr}/share/doc/pdftx")

file(RENAME "${usr}/share/zsh/site-functions" "${usr}/share/zsh/vendor-completions")
execute_process(COMMAND gzip -9n "${usr}/share/man/man1/pdftx.1" COMMAND_ERROR_IS_FATAL ANY)

file(WRITE "${doc}/copyright"
  "pdftx is free software under the GNU General Public License, version 3 or later.\n"
  "Its text is in /usr/share/common-licenses/GPL-3.\n")
file(CHMOD "${doc}/copyright" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
