# Installs the library into an empty prefix, then builds and runs the example against that alone.

set(scratch ${LIBRARY_BUILD}/install-test)
file(REMOVE_RECURSE ${scratch})
# The copy cannot reach the source tree's headers by a relative path.
file(COPY ${CMAKE_CURRENT_LIST_DIR}/../../../examples/demo DESTINATION ${scratch})

function(run_cmake)
  execute_process(COMMAND ${CMAKE_COMMAND} ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# The library was built under the sanitizers, so its user needs the same compiler and flags.
load_cache(${LIBRARY_BUILD} READ_WITH_PREFIX library_
           CMAKE_CXX_COMPILER CMAKE_CXX_FLAGS CMAKE_GENERATOR)
run_cmake(--install ${LIBRARY_BUILD} --prefix ${scratch}/prefix)
run_cmake(-S ${scratch}/demo -B ${scratch}/build -G ${library_CMAKE_GENERATOR}
          -DCMAKE_PREFIX_PATH=${scratch}/prefix -DCMAKE_CXX_COMPILER=${library_CMAKE_CXX_COMPILER}
          -DCMAKE_CXX_FLAGS=${library_CMAKE_CXX_FLAGS})
run_cmake(--build ${scratch}/build)

execute_process(COMMAND ${scratch}/build/demo OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
file(READ ${CMAKE_CURRENT_LIST_DIR}/demo-output.txt expected)
if(NOT printed STREQUAL expected)
  message(FATAL_ERROR "The example printed:\n${printed}\nIt should have printed:\n${expected}")
endif()
