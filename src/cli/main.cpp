#include "cli/app.hpp"

int main(int argc, char** argv) {
    return pdftx::cli::run({argv + 1, argv + argc});
}
