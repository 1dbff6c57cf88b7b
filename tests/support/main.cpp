// Catch2 3 brings its own main.
#if JENGA_CATCH_VERSION < 3
#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>
#endif
