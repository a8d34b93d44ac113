#include "batch/receipts.hpp"

#include <algorithm>
#include <fstream>
#include <iomanip>
#include <sstream>

#include "base/findings.hpp"
#include "batch/append_line.hpp"
#include "batch/result_log.hpp"

namespace pdftx::batch {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view format_version = "1";

std::string opening_of(const std::string& key, const std::string& result_sha256) {
    return std::string(format_version) + ' ' + key + ' ' + result_sha256;
}

/// A trailer is never compressed, so the name shows. A page that merely spells it costs only some quotations.
bool may_be_encrypted(const fs::path& pdf) {
    constexpr std::string_view name = "Encrypt";
    std::ifstream input(pdf, std::ios::binary);
    for (std::string piece; std::getline(input, piece, '/');) {
        if (piece.starts_with(name)) {
            return true;
        }
    }
    return !input.eof();
}

bool quotes_text(const Finding& finding) {
    return !finding.source.empty();
}

/// An output folder is not private, as the cache is.
std::vector<Finding> fit_to_publish(std::vector<Finding> findings, const fs::path& result) {
    if (std::ranges::none_of(findings, quotes_text) || !may_be_encrypted(result)) {
        return findings;
    }
    for (Finding& finding : findings) {
        if (quotes_text(finding)) {
            finding = {finding.kind, finding.level, finding.page,
                       finding.kind + " (the file is encrypted, so the details were lost with the cache)", finding.box};
        }
    }
    return findings;
}

}  // namespace

Receipts::Receipts(const fs::path& output_folder) : file_(output_folder / bookkeeping_folder / "receipts") {}

void Receipts::add(const cache::FileRecord& record, const fs::path& result) {
    std::ostringstream line;
    line << opening_of(record.key, record.result_sha256) << ' ' << std::quoted(record.source_sha256) << ' '
         << record.source_size << ' ' << record.result_size << ' ' << record.pages << ' ' << std::quoted(record.from)
         << ' ' << std::quoted(record.to) << ' ' << std::quoted(record.service) << ' ' << record.version << ' '
         << record.characters << ' ' << record.requests << ' '
         << findings_to_json(fit_to_publish(record.findings, result));
    append_line(file_, line.str());
}

std::optional<cache::FileRecord> Receipts::find(const std::string& key, const std::string& result_sha256) {
    std::call_once(is_indexed_, [this] {
        std::ifstream input(file_);
        std::streamoff start = 0;
        for (std::string line; std::getline(input, line); start += std::ssize(line) + 1) {
            starts_[line.substr(0, line.find(" \""))] = start;
        }
    });
    const auto found = starts_.find(opening_of(key, result_sha256));
    if (found == starts_.end()) {
        return std::nullopt;
    }
    std::ifstream input(file_);
    input.seekg(found->second + std::ssize(found->first));
    cache::FileRecord record{.key = key, .result_sha256 = result_sha256};
    input >> std::quoted(record.source_sha256) >> record.source_size >> record.result_size >> record.pages >>
        std::quoted(record.from) >> std::quoted(record.to) >> std::quoted(record.service) >> record.version >>
        record.characters >> record.requests;
    std::string findings;
    std::getline(input, findings);
    try {
        record.findings = findings_from_json(findings);
    } catch (const std::exception&) {
        return std::nullopt;  // The line was cut short.
    }
    return record;
}

}  // namespace pdftx::batch
