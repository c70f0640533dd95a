cmake_minimum_required(VERSION 3.25)
project(GPUsmithDependencies LANGUAGES CXX)
include(../cmake/Dependencies.cmake)
