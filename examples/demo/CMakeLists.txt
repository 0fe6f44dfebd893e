cmake_minimum_required(VERSION 3.25)
project(memory_lab_demo LANGUAGES CXX)

find_package(memory_lab 0.1 REQUIRED)

add_executable(demo main.cpp)
target_link_libraries(demo PRIVATE memory_lab::core)
