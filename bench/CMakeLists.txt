find_package(benchmark REQUIRED)

add_executable(coinsim_bench)
coinsim_sources(coinsim_bench)
target_link_libraries(coinsim_bench PRIVATE coinsim::coinsim benchmark::benchmark_main fmt::fmt)
