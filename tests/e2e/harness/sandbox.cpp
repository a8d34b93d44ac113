#include "sandbox.hpp"

#include <algorithm>
#include <cstdlib>
#include <sstream>

namespace pdftx::test {
namespace {

namespace fs = std::filesystem;

nlohmann::json find_line(const Finished& run, const std::string& type, std::string_view path_end) {
    std::istringstream lines(run.output);
    for (std::string line; std::getline(lines, line);) {
        nlohmann::json object = nlohmann::json::parse(line);
        if (object.at("type") == type && object.value("path", "").ends_with(path_end)) {
            return object;
        }
    }
    throw std::runtime_error("no " + type + " line " + std::string(path_end) + " in:\n" + run.output + run.errors);
}

}  // namespace

Arguments operator+(Arguments first, const Arguments& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

nlohmann::json Finished::summary() const {
    return find_line(*this, "summary", "");
}

nlohmann::json Finished::file(std::string_view name) const {
    return find_line(*this, "file", "/" + std::string(name));
}

std::ostream& operator<<(std::ostream& stream, const Finished& run) {
    return stream << "exit code " << run.exit_code << '\n' << run.output << run.errors;
}

Finished Sandbox::run(const Arguments& arguments, std::string_view input) const {
    return {run_process(command(arguments), input)};
}

std::unique_ptr<ChildProcess> Sandbox::start(const Arguments& arguments) const {
    return std::make_unique<ChildProcess>(command(arguments));
}

std::vector<std::string> Sandbox::files_in(const fs::path& folder) const {
    std::vector<std::string> files;
    for (const auto& entry : fs::recursive_directory_iterator(*this / folder)) {
        if (!entry.is_directory() && entry.path().parent_path().filename() != ".pdftx") {
            files.push_back(entry.path().lexically_relative(*this / folder));
        }
    }
    std::ranges::sort(files);
    return files;
}

Command Sandbox::command(const Arguments& arguments) const {
    Arguments inherited{"HOME=" + path().string()};
    for (const char* name : {"PATH", "LSAN_OPTIONS", "TSAN_OPTIONS", "UBSAN_OPTIONS"}) {
        if (const char* value = std::getenv(name)) {
            inherited.push_back(std::string(name) + "=" + value);
        }
    }
    return {.arguments = launcher + Arguments{pdftx_binary()} + arguments,
            .environment = environment + inherited,  // The first of a name wins.
            .directory = path(),
            .inherit_environment = false};
}

fs::path pdftx_binary() {
    const char* other = std::getenv("BINARY_UNDER_TEST");
    return other != nullptr ? other : PDFTX_BINARY;
}

fs::path examples() {
    return PDFTX_SOURCE_DIR "/examples/pdfs";
}

}  // namespace pdftx::test
