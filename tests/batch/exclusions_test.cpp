#include "batch/exclusions.hpp"

#include <gtest/gtest.h>

namespace pdftx::batch {
namespace {

struct Case {
    std::vector<std::string> patterns;
    std::vector<std::string> excluded;
    std::vector<std::string> kept;
};

TEST(Exclusions, MeanWhatTheyDoInGitignore) {
    const std::vector<Case> cases = {
        {{"a.pdf"}, {"a.pdf", "x/y/a.pdf", "a.pdf/b.pdf"}, {"aa.pdf", "A.pdf"}},
        {{"/a.pdf"}, {"a.pdf"}, {"x/a.pdf"}},
        {{"x/*.pdf"}, {"x/a.pdf", "x/.a.pdf"}, {"x/y/a.pdf", "y/x/a.pdf"}},
        {{"x/"}, {"x/a.pdf", "y/x/z/a.pdf"}, {"x", "xx/a.pdf"}},
        {{"**/x/a.pdf"}, {"x/a.pdf", "y/z/x/a.pdf"}, {"x/y/a.pdf"}},
        {{"x/**/a.pdf"}, {"x/a.pdf", "x/y/z/a.pdf"}, {"y/x/a.pdf"}},
        {{"x/**", "!x/a.pdf"}, {"x/b.pdf", "x/y/a.pdf"}, {"x/a.pdf"}},
        {{"x", "!x/a.pdf"}, {"x/a.pdf"}, {}},
        {{"!a.pdf", "*.pdf", "!b.pdf"}, {"a.pdf"}, {"x/b.pdf"}},
        {{"[a-c]?.pdf", "[!a-z].pdf"}, {"b1.pdf", "1.pdf"}, {"d1.pdf", "b.pdf"}},
        {{"#a.pdf", "\\#b.pdf", "\\!c.pdf", "d.pdf  ", "\\*.pdf"}, {"#b.pdf", "!c.pdf", "d.pdf", "*.pdf"}, {"#a.pdf"}},
        {{"", "/", "!", "!/", "//"}, {}, {"a.pdf"}},
    };
    for (const auto& [patterns, excluded, kept] : cases) {
        const Exclusions exclusions(patterns);
        for (const std::string& path : excluded) {
            EXPECT_TRUE(exclusions.cover(path, false)) << patterns.front() << " on " << path;
        }
        for (const std::string& path : kept) {
            EXPECT_FALSE(exclusions.cover(path, false)) << patterns.front() << " on " << path;
        }
    }
}

}  // namespace
}  // namespace pdftx::batch
