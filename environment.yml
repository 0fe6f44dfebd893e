# The C++ toolchain. tools/toolchain installs it in the user's cache folder; see docs/toolchain.md.
name: memory-lab
channels:
  - conda-forge
dependencies:
  - emscripten=4.0.9
  - nlohmann_json=3.12
  - catch2=3
  - cmake>=3.25
  - ninja
  - ccache
  - clangxx=21
  - clang-tools=21
  - compiler-rt=21
