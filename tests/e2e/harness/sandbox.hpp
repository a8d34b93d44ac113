// The real binary in a scratch folder, which is its working folder and its home. It inherits only PATH and the
// sanitizers' options.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "base/child_process.hpp"
#include "support/temp_folder.hpp"

namespace pdftx::test {

using Arguments = std::vector<std::string>;

Arguments operator+(Arguments first, const Arguments& second);

/// A finished run. The members that read JSON need `--json`, and throw when there is no such line.
struct Finished : ProcessResult {
    [[nodiscard]] nlohmann::json summary() const;

    /// The line of the file whose path ends in `name`.
    [[nodiscard]] nlohmann::json file(std::string_view name) const;
};

/// For failure messages: `EXPECT_EQ(run.exit_code, 0) << run`.
std::ostream& operator<<(std::ostream& stream, const Finished& run);

class Sandbox : public TempFolder {
public:
    Finished run(const Arguments& arguments, std::string_view input = {}) const;

    /// In the background; it is killed if it is dropped. `Finished{process->finish()}` waits for it.
    [[nodiscard]] std::unique_ptr<ChildProcess> start(const Arguments& arguments) const;

    /// Every file below a folder, relative to it and sorted, without pdftx's own `.pdftx` folder.
    [[nodiscard]] std::vector<std::string> files_in(const std::filesystem::path& folder) const;

    [[nodiscard]] std::string read(const std::filesystem::path& file) const { return read_file(*this / file); }

    Arguments environment;  ///< NAME=value, for every later run.
    Arguments launcher;     ///< A program to run it through, such as {"prlimit", "--fsize=1000"}.

private:
    [[nodiscard]] Command command(const Arguments& arguments) const;
};

std::filesystem::path pdftx_binary();  ///< This build's, unless BINARY_UNDER_TEST has another's full path.

/// The folder of example PDFs.
std::filesystem::path examples();

}  // namespace pdftx::test
