// Every package that pdftx tells a user to install is one that Debian has.
#include <regex>
#include <set>
#include <sstream>

#include <gmock/gmock.h>
#include <unicode/uloc.h>

#include "base/child_process.hpp"
#include "scan/language_packs.hpp"
#include "services/apertium/modes.hpp"
#include "typeset/fonts.hpp"

namespace pdftx {
namespace {

std::set<std::string> known_to_apt() {
    std::istringstream names(
        run_process({{"sh", "-c", "grep -q '^12[.]' /etc/debian_version && apt-cache pkgnames"}}).output);
    return {std::istream_iterator<std::string>(names), {}};
}

std::set<std::string> advised() {
    std::set<std::string> packages = {"apertium", "tesseract-ocr", "fonts-liberation", typeset::package_for(U'a'),
                                      typeset::package_for(U'中')};
    std::vector<std::string> tags = {"zh-Hant", "sr-Latn", "az-Cyrl", "uz-Cyrl"};
    for (const char* const* code = uloc_getISOLanguages(); *code != nullptr; ++code) {
        tags.emplace_back(*code);
    }
    const std::regex pair("apertium-[a-z-]+");
    std::vector<text::Language> with_pairs;
    const auto has_a_pair = [&](const std::optional<text::Language>& from, const text::Language& to) {
        const std::string advice = services::apertium::advice_for_missing(from, to);
        std::smatch name;
        return std::regex_search(advice, name, pair) && packages.insert(name.str()).first != packages.end();
    };
    for (const std::string& tag : tags) {
        packages.insert(scan::package_with(scan::pack_name(tag)).value_or("tesseract-ocr"));
        if (const auto language = text::Language::try_parse(tag); language && has_a_pair(std::nullopt, *language)) {
            with_pairs.push_back(*language);
        }
    }
    for (const text::Language& from : with_pairs) {
        for (const text::Language& to : with_pairs) {
            has_a_pair(from, to);
        }
    }
    return packages;
}

TEST(Advice, NamesOnlyPackagesThatExist) {
    const std::set<std::string> known = known_to_apt();
    if (!known.contains("tesseract-ocr-yor")) {
        GTEST_SKIP() << "it needs Debian 12's package lists";
    }
    const std::set<std::string> packages = advised();
    EXPECT_GT(packages.size(), 150U);
    for (const std::string& package : packages) {
        EXPECT_TRUE(known.contains(package)) << package;
    }
}

TEST(Advice, NamesNoPackageForALanguageThatTesseractLacks) {
    EXPECT_EQ(scan::package_with(scan::pack_name("zh-Hant")), "tesseract-ocr-chi-tra");
    EXPECT_EQ(scan::package_with(scan::pack_name("zu")), std::nullopt);
}

}  // namespace
}  // namespace pdftx
