#include "services/apertium/modes.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

namespace pdftx::services::apertium {
namespace {

namespace fs = std::filesystem;
using text::Language;

/// Debian's apertium-NAME packages, those with English first.
constexpr std::array packaged_pairs = {
    "eng-spa", "eng-cat", "en-gl",   "eo-en",   "eu-en",   "hbs-eng", "isl-eng", "mkd-eng", "afr-nld", "arg-cat",
    "bel-rus", "br-fr",   "cat-ita", "cat-srd", "dan-nor", "eo-ca",   "eo-es",   "eo-fr",   "es-gl",   "es-pt",
    "es-ro",   "eu-es",   "fr-es",   "fra-cat", "fra-frp", "hbs-mkd", "hbs-slv", "ind-zlm", "isl-swe", "mkd-bul",
    "nno-nob", "oc-ca",   "oc-es",   "oci-fra", "pol-szl", "por-cat", "pt-gl",   "rus-ukr", "spa-arg", "spa-ast",
    "spa-cat", "spa-ita", "srd-ita", "swe-dan", "swe-nor", "urd-hin"};

/// "eng_US" is a region; "cat_valencia" is a variant that counts as its language.
std::optional<Language> language_in(std::string_view name) {
    const auto whole = Language::try_parse(name);
    return whole ? whole : Language::try_parse(name.substr(0, name.find('_')));
}

/// Nothing for the modes that show a pipeline's inner stages, such as "eng-spa-tagger".
std::optional<text::LanguagePair> pair_in(std::string_view name) {
    if (std::ranges::count(name, '-') != 1) {
        return std::nullopt;
    }
    const auto from = language_in(name.substr(0, name.find('-')));
    const auto to = language_in(name.substr(name.find('-') + 1));
    return from && to ? std::optional(text::LanguagePair{*from, *to}) : std::nullopt;
}

bool serves(const text::LanguagePair& pair, const std::optional<Language>& from, const Language& to) {
    return pair.to.base() == to.base() && (!from || pair.from.base() == from->base());
}

}  // namespace

Modes::Modes(const std::vector<fs::path>& folders) {
    for (const fs::path& folder : folders) {
        std::error_code missing;
        for (const fs::path& file : fs::directory_iterator(folder, missing)) {
            const std::string name = file.stem();
            if (const auto pair = pair_in(name); pair && file.extension() == ".mode") {
                modes_.push_back({*pair, name.find('_') != std::string::npos, file});
            }
        }
    }
    std::ranges::sort(modes_, {}, [](const Mode& mode) { return std::tie(mode.is_variant, mode.file); });
}

std::optional<fs::path> Modes::find(const std::optional<Language>& from, const Language& to) const {
    const auto usable = [&](const Mode& mode) { return serves(mode.languages, from, to); };
    auto found =
        std::ranges::find_if(modes_, [&](const Mode& mode) { return usable(mode) && mode.languages.to == to; });
    if (found == modes_.end()) {
        found = std::ranges::find_if(modes_, usable);
    }
    return found != modes_.end() ? std::optional(found->file) : std::nullopt;
}

std::string advice_for_missing(const std::optional<Language>& from, const Language& to) {
    const std::string problem =
        fmt::format("Apertium has no pair installed {}to {}", from ? "from " + from->name() + ' ' : "", to.name());
    const std::string other_service =
        "translate on this machine with --to " + to.tag() + " --service local, which downloads a model";
    for (const char* package : packaged_pairs) {
        const auto pair = pair_in(package);
        if (pair && (serves(*pair, from, to) || serves({pair->to, pair->from}, from, to))) {
            return fmt::format("{}; for {} and {}, try `apt install apertium apertium-{}`, or {}", problem,
                               pair->from.name(), pair->to.name(), package, other_service);
        }
    }
    return fmt::format("{}, and Debian packages none; {}", problem, other_service);
}

}  // namespace pdftx::services::apertium
