# Qt's WebP plugin alone, out of the module in IMAGE_FORMATS, whose own build accepts only a Qt of its own version.
cmake_minimum_required(VERSION 3.25)
project(QtWebp LANGUAGES C CXX)

find_package(Qt6 REQUIRED COMPONENTS Gui)
find_package(WebP REQUIRED CONFIG)

set(plugin ${IMAGE_FORMATS}/src/plugins/imageformats/webp)
add_library(qwebp MODULE ${plugin}/main.cpp ${plugin}/qwebphandler.cpp)
set_target_properties(qwebp PROPERTIES AUTOMOC ON PREFIX "")
target_link_libraries(qwebp PRIVATE Qt6::Gui WebP::webp WebP::webpdemux WebP::libwebpmux)
install(TARGETS qwebp DESTINATION plugins/imageformats)
