cmake_minimum_required(VERSION 3.25)
project(memory_lab VERSION 0.1.0 LANGUAGES CXX)

option(MEMORY_LAB_TESTS "Build the Catch2 tests" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
  add_compile_options("$<$<CXX_COMPILER_ID:Clang,AppleClang>:SHELL:-Xclang -fno-pch-timestamp>")
endif()

# Designated initializers leave members at their defaults on purpose. A fused multiply-add would
# make a score differ between machines.
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wno-missing-field-initializers
                    -ffp-contract=off)

if(EMSCRIPTEN)
  # Without these the page's first load is over its limit; docs/toolchain.md has the figures. LTO is
  # not a link option too, because Emscripten would then build its libraries a second time.
  add_compile_options(-flto -fno-rtti -fno-c++-static-destructors -fno-threadsafe-statics
                      -fno-slp-vectorize -fassume-nothrow-exception-dtor)
  add_compile_definitions(EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
endif()

include(FetchContent)

# An installed nlohmann/json shares its folder with native headers, which Emscripten must not see.
find_path(JSON_HEADERS nlohmann/json_fwd.hpp NO_CMAKE_FIND_ROOT_PATH)
if(NOT JSON_HEADERS)
  FetchContent_Declare(json GIT_REPOSITORY https://github.com/nlohmann/json GIT_TAG v3.12.0
                       GIT_SHALLOW ON SOURCE_SUBDIR include)
  FetchContent_MakeAvailable(json)
  set(JSON_HEADERS ${json_SOURCE_DIR}/include)
endif()
file(COPY ${JSON_HEADERS}/nlohmann DESTINATION ${PROJECT_BINARY_DIR}/include)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)
file(GLOB public_headers CONFIGURE_DEPENDS core/include/memory_lab/*.hpp)
add_library(memory_core STATIC ${core_sources})
add_library(memory_lab::core ALIAS memory_core)
set_target_properties(memory_core PROPERTIES EXPORT_NAME core OUTPUT_NAME memory_lab)
target_sources(memory_core PUBLIC FILE_SET HEADERS BASE_DIRS core/include FILES ${public_headers})
target_compile_features(memory_core PUBLIC cxx_std_20)

# The core, its bindings and its tests also see the private headers. A user of the library does not.
add_library(memory_internals INTERFACE)
target_link_libraries(memory_core PRIVATE $<BUILD_INTERFACE:memory_internals>)
target_include_directories(memory_internals INTERFACE ${PROJECT_SOURCE_DIR})
target_include_directories(memory_internals SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/include)
target_compile_definitions(memory_internals INTERFACE JSON_NO_IO)
# Parsing the standard headers would otherwise be most of the time that each file takes.
target_precompile_headers(memory_internals INTERFACE
  <algorithm> <array> <cmath> <functional> <map> <memory> <optional> <set> <span> <stdexcept>
  <string> <string_view> <unordered_map> <variant> <vector>)

if(EMSCRIPTEN)
  # These folders refuse no input, so they are built without the code that unwinds an exception.
  # One that passes through them, as when a store or the heap is full, leaks their temporaries.
  set(never_refusing base/text language model/mock model/prompt_text short_term/summary
                     long_term/curation long_term/facts long_term/index/episodes
                     long_term/index/scoring long_term/index/terms long_term/policies/reading
                     long_term/policies/writing long_term/recall)
  list(TRANSFORM never_refusing REPLACE "(.+)" "core/\\1/*.cpp")
  # Nor do these files.
  list(APPEND never_refusing
    core/agent/exchange/mock_request.cpp core/agent/exchange/prompt.cpp
    core/agent/exchange/unanswered.cpp core/agent/journal/sessions.cpp
    core/experiments/compare/probes.cpp core/experiments/crash/crash.cpp
    core/experiments/diagnosis/evidence.cpp core/experiments/diagnosis/provenance.cpp
    core/files/entries.cpp core/files/views.cpp core/long_term/store/curation_index.cpp
    core/short_term/cue_index.cpp core/short_term/history.cpp core/short_term/window.cpp
    core/short_term/strategies/importance.cpp)
  file(GLOB never_refusing_sources CONFIGURE_DEPENDS ${never_refusing})
  list(FILTER never_refusing_sources EXCLUDE REGEX "(_json|recorded_recall)\\.cpp$")
  set_source_files_properties(${never_refusing_sources} PROPERTIES
                              COMPILE_OPTIONS -fignore-exceptions SKIP_PRECOMPILE_HEADERS ON)

  # These files run once for each byte or word that is indexed, so they are built for speed.
  set_property(SOURCE core/base/text/ascii.cpp core/long_term/index/terms/token_list.cpp
               APPEND PROPERTY COMPILE_OPTIONS -O2)

  file(GLOB_RECURSE binding_sources CONFIGURE_DEPENDS wasm/bindings/*.cpp)
  add_executable(core ${binding_sources})
  target_link_libraries(core PRIVATE memory_core memory_internals embind)
  target_precompile_headers(core PRIVATE <emscripten/bind.h>)
  target_link_options(core PRIVATE
    -fno-rtti --no-entry --emit-tsd=core.d.ts -Wno-version-check
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm
    -sMALLOC=emmalloc -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sINITIAL_MEMORY=4MB -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH
    LINKER:--wrap=strtod,--wrap=vsnprintf)
  set(utf8_library ${PROJECT_SOURCE_DIR}/wasm/bindings/utf8.js)
  target_link_options(core PRIVATE --js-library=${utf8_library})
  set_property(TARGET core PROPERTY LINK_DEPENDS ${utf8_library})

  # LLVM and Binaryen inline every function that has one caller. That saves bytes, but the huge
  # functions that result repeat less and so gzip worse. Only tiny ones are inlined at link time.
  set(inline_limit --one-caller-inline-max-function-size=15)
  target_link_options(core PRIVATE LINKER:-mllvm,-inline-threshold=-20000
                      -sBINARYEN_EXTRA_PASSES=${inline_limit})

  # A second run of Binaryen still finds something to remove.
  execute_process(COMMAND em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(features simd exception-handling bulk-memory sign-ext nontrapping-float-to-int
               reference-types multivalue)
  list(TRANSFORM features PREPEND --enable-)
  add_custom_command(TARGET core POST_BUILD COMMAND ${binaryen}/bin/wasm-opt ${features} -Oz
                     ${inline_limit} --low-memory-unused --zero-filled-memory --traps-never-happen
                     --emit-target-features core.wasm -o core.wasm)
endif()

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/memory_lab)
install(TARGETS memory_core EXPORT memory_lab FILE_SET HEADERS)
install(EXPORT memory_lab NAMESPACE memory_lab:: FILE memory_lab-config.cmake
        DESTINATION ${package_folder})
write_basic_package_version_file(memory_lab-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/memory_lab-config-version.cmake DESTINATION ${package_folder})

if(MEMORY_LAB_TESTS)
  FetchContent_Declare(Catch2 GIT_REPOSITORY https://github.com/catchorg/Catch2 GIT_TAG v3.8.1
                       GIT_SHALLOW ON FIND_PACKAGE_ARGS 3)
  FetchContent_MakeAvailable(Catch2)

  file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/core/*.cpp)
  add_executable(core_tests ${test_sources})
  target_link_libraries(core_tests PRIVATE memory_core memory_internals Catch2::Catch2WithMain)
  target_precompile_headers(core_tests PRIVATE <catch2/catch_test_macros.hpp> <random>)

  enable_testing()
  add_test(NAME core COMMAND core_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  add_test(NAME install COMMAND ${CMAKE_COMMAND} -DLIBRARY_BUILD=${PROJECT_BINARY_DIR}
           -P ${PROJECT_SOURCE_DIR}/tests/core/install/install.test.cmake)

  # This copy of the example is only for the linter, which needs its compile command.
  add_executable(demo EXCLUDE_FROM_ALL examples/demo/main.cpp)
  target_link_libraries(demo PRIVATE memory_lab::core)
endif()
