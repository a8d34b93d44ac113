#include "typeset/hyphenation.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include <hyphen.h>
#include <unicode/locid.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include "base/shortage.hpp"
#include "base/unicode.hpp"

namespace pdftx::typeset {
namespace {

constexpr int fewest_before = 2;
constexpr int fewest_after = 3;
constexpr std::size_t shortest_word = 6;
constexpr std::size_t longest_word = 80;

/// That of the language's own region, or else of any region.
std::filesystem::path pattern_file(const std::string& language) {
    UErrorCode status = U_ZERO_ERROR;
    icu::Locale locale = icu::Locale::forLanguageTag(language == "no" ? "nb" : language, status);
    locale.addLikelySubtags(status);
    const std::string stem = std::string("hyph_") + locale.getLanguage();
    std::filesystem::path best;
    std::error_code no_folder;
    for (const auto& entry : std::filesystem::directory_iterator("/usr/share/hyphen", no_folder)) {
        const std::string name = entry.path().filename();
        if (name == stem + "_" + locale.getCountry() + ".dic") {
            return entry.path();
        }
        if ((name == stem + ".dic" || name.starts_with(stem + "_")) && (best.empty() || entry.path() < best)) {
            best = entry.path();
        }
    }
    return best;
}

/// Whether what stands between the spaces around `at` is an address, a file name, an identifier or a number.
bool is_in_code(std::u32string_view text, std::size_t at) {
    const std::size_t from = at - std::min(at, longest_word);
    text = text.substr(from, 2 * longest_word);
    text = text.substr(0, text.find(U' ', at - from));
    text = text.substr(text.rfind(U' ') + 1);
    const auto joins = [](char32_t left, char32_t right) { return (left == U'.' || left == U':') && is_letter(right); };
    return text.find_first_of(U"0123456789/\\@_=") != std::u32string_view::npos ||
           std::ranges::adjacent_find(text, joins) != text.end();
}

/// Acronyms and names such as JavaScript stay whole.
bool has_inner_capital(std::u32string_view word) {
    const auto is_capital = [](char32_t c) { return u_isupper(static_cast<UChar32>(c)) != 0; };
    constexpr std::size_t longest_acronym = 7;
    return std::ranges::any_of(word.substr(1), is_capital) &&
           (word.size() <= longest_acronym || !std::ranges::all_of(word, is_capital));
}

}  // namespace

struct Patterns::Dictionary {
    std::shared_ptr<HyphenDict> patterns;
};

Patterns::Patterns(std::string language) : language_(std::move(language)) {}

Patterns::~Patterns() = default;

std::vector<std::size_t> Patterns::split(std::u32string_view word) {
    std::call_once(loaded_, [this] {
        require_spare_descriptors("read the hyphenation patterns");
        if (HyphenDict* loaded = hnj_hyphen_load(pattern_file(language_).c_str())) {
            dictionary_ = std::make_unique<Dictionary>(std::shared_ptr<HyphenDict>(loaded, hnj_hyphen_free));
        }
    });
    if (!dictionary_) {
        return {};
    }
    HyphenDict* patterns = dictionary_->patterns.get();
    icu::UnicodeString lower;
    for (const char32_t character : word) {
        lower.append(u_tolower(static_cast<UChar32>(character)));
    }
    std::string bytes(word.size() * U8_MAX_LENGTH + 1, '\0');
    const int size = lower.extract(0, lower.length(), bytes.data(), bytes.size(), patterns->cset);
    if (size <= 0) {
        return {};
    }

    constexpr std::size_t scratch = 5;  // What the library asks for beyond the word.
    std::string marks(bytes.size() + scratch, '0');
    char** respellings = nullptr;
    int* positions = nullptr;
    int* cuts = nullptr;
    hnj_hyphen_hyphenate3(patterns, bytes.c_str(), size, marks.data(), nullptr, &respellings, &positions, &cuts,
                          fewest_before, fewest_after, fewest_before, fewest_before);
    std::vector<std::size_t> points;
    for (std::size_t count = fewest_before; count + fewest_after <= word.size(); ++count) {
        // A break that changes the spelling, as some Dutch and Hungarian ones do, is passed over.
        if (marks[count - 1] % 2 == 1 && (respellings == nullptr || respellings[count - 1] == nullptr)) {
            points.push_back(count);
        }
    }
    for (int index = 0; respellings != nullptr && index < size; ++index) {
        std::free(respellings[index]);
    }
    std::free(static_cast<void*>(respellings));
    std::free(positions);
    std::free(cuts);
    return points;
}

std::vector<std::size_t> Hyphenator::breaks_in_word(const ShapedText& text, std::size_t cluster) {
    const auto belongs = [&](std::size_t index) {
        const Cluster& own = text.clusters[index];
        return own.may_hyphenate && own.text_end == own.text_begin + 1 && is_letter(text.text[own.text_begin]);
    };
    // The word may itself have fitted, and only its comma not.
    for (int skipped = 0; skipped < 2 && cluster > 0 && !belongs(cluster); ++skipped) {
        --cluster;
    }
    if (!belongs(cluster)) {
        return {};
    }
    std::size_t begin = cluster;
    std::size_t end = cluster;
    while (begin > 0 && end - begin <= longest_word && belongs(begin - 1)) {
        --begin;
    }
    while (end < text.clusters.size() && end - begin <= longest_word && belongs(end)) {
        ++end;
    }
    const std::size_t first = text.clusters[begin].text_begin;
    const std::u32string word = text.text.substr(first, end - begin);
    if (word.size() < shortest_word || word.size() > longest_word || has_inner_capital(word) ||
        is_in_code(text.text, first)) {
        return {};
    }
    const auto [found, is_new] = known_.try_emplace(word);
    if (is_new) {
        found->second = patterns_.split(word);
    }
    std::vector<std::size_t> breaks = found->second;
    for (std::size_t& point : breaks) {
        point += begin;
    }
    return breaks;
}

}  // namespace pdftx::typeset
