# Run by CPack on the staged files: Debian wants a man page compressed, with no date in it.
file(GLOB_RECURSE page ${CPACK_TEMPORARY_DIRECTORY}/coinsim.1)
execute_process(COMMAND gzip -9n ${page} COMMAND_ERROR_IS_FATAL ANY)
