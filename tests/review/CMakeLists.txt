pdftx_tests(review LINKS pdftx_review)

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

# Debian's own Python is the one that sees Debian's packages.
find_program(SYSTEM_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH)
if(NOT SYSTEM_PYTHON)
  set(SYSTEM_PYTHON "${Python3_EXECUTABLE}")
endif()
foreach(name IN ITEMS Report OtherTools)
  add_test(NAME "Review.${name}" COMMAND "${SYSTEM_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/morning_test.py"
    $<TARGET_FILE:pdftx> ${name})
  set_tests_properties("Review.${name}" PROPERTIES TIMEOUT 300 LABELS review SKIP_RETURN_CODE 77)
endforeach()
