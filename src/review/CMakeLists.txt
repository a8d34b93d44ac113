pdftx_module(review USES base text words pdf rewrite batch LINKS ICU::uc pugixml::pugixml nlohmann_json::nlohmann_json)

# The report's page, style and script become one string in the program.
set(page "${CMAKE_CURRENT_SOURCE_DIR}/page")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
  "${page}/report.html" "${page}/report.css" "${page}/report.js")
file(READ "${page}/report.css" REPORT_STYLE)
file(READ "${page}/report.js" REPORT_SCRIPT)
file(READ "${page}/report.html" html)
string(CONFIGURE "${html}" html @ONLY)
file(CONFIGURE OUTPUT report_page.inc CONTENT "R\"page(@html@)page\"\n" @ONLY)
target_include_directories(pdftx_review PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
