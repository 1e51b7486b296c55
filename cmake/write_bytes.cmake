# The build step of skylog_embed: writes the file INPUT as the C++ function NAME in OUTPUT.
file(READ ${INPUT} bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
file(WRITE ${OUTPUT} "#include \"${NAME}.h\"
std::string_view skylog::embedded::${NAME}()
{
    alignas(64) static const unsigned char bytes[] = {${bytes}0};
    return {reinterpret_cast<const char*>(bytes), sizeof bytes - 1};
}
")
