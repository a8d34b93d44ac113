// Stands in for libFuzzer in an ordinary build: runs a target once on each file of a folder.
#include <filesystem>
#include <iostream>

#include "../support/temp_folder.hpp"
#include "target.hpp"

int main(int count, char** arguments) try {
    pdftx::test::require(count == 2, "the one argument is a folder of seeds");
    pdftx::test::require(!std::filesystem::is_empty(arguments[1]), "there are seeds");
    for (const auto& seed : std::filesystem::directory_iterator(arguments[1])) {
        std::cerr << seed.path().string() << '\n';
        const std::string bytes = pdftx::test::read_file(seed);
        LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
