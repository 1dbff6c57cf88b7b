#include "tools/cli/program.hpp"

int main(int argc, char** argv) { return jenga::tools::program_main(argc, argv); }
