# Cross-builds for 64-bit Windows with Debian's MinGW-w64. scripts/package-windows uses it for Qt, the other libraries
# and Skylog, and sets CMAKE_FIND_ROOT_PATH to where it has installed them.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_VERSION 10)
set(CMAKE_SYSTEM_PROCESSOR x86_64)

set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# A unity build has more sections than a plain object file can hold. And g++ spills AVX registers as if Windows aligned
# the stack to 32 bytes, which it does not (GCC bug 54412).
set(CMAKE_C_FLAGS_INIT "-Wa,-mbig-obj -Wa,-muse-unaligned-vector-move")
set(CMAKE_CXX_FLAGS_INIT ${CMAKE_C_FLAGS_INIT})
# Qt compiles with the stack protector, whose library MinGW links only when told.
foreach(kind EXE SHARED MODULE)
    set(CMAKE_${kind}_LINKER_FLAGS_INIT -fstack-protector)
endforeach()
# libstdc++ destroys a thread_local object after freeing it (GCC bug 83562), which crashes the thread and hangs the
# program's exit. Qt's libraries have such objects, and get MinGW's own clean-up. Skylog uses QThreadStorage instead.
string(APPEND CMAKE_SHARED_LINKER_FLAGS_INIT " -Wl,--undefined=__cxa_thread_atexit -lmingw32")

set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind INCLUDE LIBRARY PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
