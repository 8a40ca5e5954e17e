# Apart from the other tests, because these need optimising and replace the allocator.
add_executable(coinsim_soak)
coinsim_test_sources(coinsim_soak)
target_link_libraries(coinsim_soak PRIVATE coinsim::coinsim GTest::gmock_main fmt::fmt)
gtest_discover_tests(coinsim_soak DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT ${COINSIM_TEST_SECONDS})
