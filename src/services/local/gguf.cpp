#include "services/local/gguf.hpp"

#include <array>
#include <fstream>
#include <map>

#include "base/error.hpp"
#include "base/sha256.hpp"

namespace pdftx::services::local {
namespace {

constexpr std::uint32_t string_type = 8;
constexpr std::uint64_t longest_string = 1 << 20;

/// By type. A string and an array have none.
constexpr std::array value_sizes = {1, 1, 2, 2, 4, 4, 4, 1, 0, 0, 8, 8, 8};

template <typename Number>
Number read_number(std::istream& file) {
    Number number = 0;
    file.read(reinterpret_cast<char*>(&number), sizeof number);
    return number;
}

std::string read_bytes(std::istream& file, std::uint64_t size) {
    std::string bytes(std::min(size, longest_string), '\0');
    file.read(bytes.data(), std::ssize(bytes));
    return bytes;
}

std::string read_string(std::istream& file) {
    return read_bytes(file, read_number<std::uint64_t>(file));
}

/// Up to the first array: architecture and name come before it.
std::map<std::string, std::string> read_first_strings(std::istream& file) {
    constexpr int version_and_tensor_count = 12;
    constexpr std::uint64_t most_read = 100;
    std::map<std::string, std::string> strings;
    file.ignore(version_and_tensor_count);
    for (auto left = std::min(read_number<std::uint64_t>(file), most_read); left > 0 && file; --left) {
        const std::string key = read_string(file);
        const auto type = read_number<std::uint32_t>(file);
        if (type == string_type) {
            strings[key] = read_string(file);
        } else if (type < value_sizes.size() && value_sizes.at(type) > 0) {
            file.ignore(value_sizes.at(type));
        } else {
            break;
        }
    }
    return strings;
}

std::string fingerprint_of(std::istream& file, std::uintmax_t size) {
    constexpr std::uintmax_t samples = 64;
    constexpr std::uint64_t sample_size = 1 << 15;
    std::string bytes = std::to_string(size);
    for (std::uintmax_t sample = 0; sample < samples; ++sample) {
        file.clear();
        file.seekg(static_cast<std::streamoff>(size / samples * sample));
        bytes += read_bytes(file, sample_size);
    }
    return sha256(bytes);
}

}  // namespace

ModelFile ModelFile::read(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw UsageError("--model: cannot read " + path.string() +
                         "; give a GGUF file, or OWNER/NAME[:QUANT] on Hugging Face");
    }
    if (read_bytes(file, 4) != "GGUF") {
        throw UsageError("--model: " + path.string() + " is not a GGUF file");
    }
    std::map<std::string, std::string> about = read_first_strings(file);
    // llama-server loads these, and answers nonsense.
    if (const std::string& kind = about["general.architecture"];
        kind.starts_with("t5") || kind.find("bert") != std::string::npos) {
        throw UsageError("--model: " + path.string() +
                         " is an encoder or encoder-decoder model, which llama-server cannot translate with");
    }
    return {about["general.name"], fingerprint_of(file, std::filesystem::file_size(path))};
}

}  // namespace pdftx::services::local
