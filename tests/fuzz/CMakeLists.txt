cmake_minimum_required(VERSION 3.25)
project(memory_lab_fuzz LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# Set before the core is added, so that the fuzzer sees the core's branches too.
add_compile_options(-O1 -g1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
                    -D_GLIBCXX_ASSERTIONS)
add_subdirectory(../.. memory_lab EXCLUDE_FROM_ALL)

add_executable(checkpoint_fuzzer checkpoint_fuzzer.cpp)
target_link_libraries(checkpoint_fuzzer PRIVATE memory_core memory_internals)
target_link_options(checkpoint_fuzzer PRIVATE -fsanitize=fuzzer,address,undefined)
