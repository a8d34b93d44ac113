#include "debt_file.hpp"

#include <fstream>
#include <iomanip>
#include <sstream>

#include "pdftx/base/atomic_file.hpp"
#include "pdftx/base/error.hpp"

namespace pdftx::batch {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view heading = "pdftx-retry 1";

fs::path file_beside(fs::path list) {
    return list += ".settings";
}

std::optional<DebtsByJob> parse(std::istream& input) {
    if (std::string line; !std::getline(input, line) || line != heading) {
        return std::nullopt;
    }
    DebtsByJob jobs;
    Recipe recipe;
    for (std::string word; input >> word;) {
        if (word == "job") {
            recipe.clear();
        } else if (std::string name; word == "set" && input >> std::quoted(name)) {
            input >> std::quoted(recipe[name]);
        } else if (Debt debt; word == "file" && input >> debt.source.path >> debt.source.place >> debt.result) {
            jobs[recipe].push_back(std::move(debt));
        } else {
            return std::nullopt;
        }
    }
    return jobs;
}

}  // namespace

DebtsByJob read_debts(const fs::path& list) {
    const fs::path file = file_beside(list);
    if (!fs::exists(file)) {
        return {};
    }
    std::ifstream input(file);
    if (std::optional<DebtsByJob> jobs = parse(input)) {
        return std::move(*jobs);
    }
    throw UsageError(file.string() +
                     " is unreadable, damaged or from a later pdftx; delete it, and give 'pdftx retry' the flags");
}

void write_debts(const fs::path& list, const DebtsByJob& jobs) {
    if (jobs.empty()) {
        fs::remove(file_beside(list));
        return;
    }
    std::ostringstream text;
    text << heading << '\n';
    for (const auto& [recipe, debts] : jobs) {
        text << "job\n";
        for (const auto& [name, value] : recipe) {
            text << "set " << std::quoted(name) << ' ' << std::quoted(value) << '\n';
        }
        for (const Debt& debt : debts) {
            text << "file " << debt.source.path << ' ' << debt.source.place << ' ' << debt.result << '\n';
        }
    }
    AtomicFile file(file_beside(list));
    file.append(text.str());
    file.commit();
}

}  // namespace pdftx::batch
