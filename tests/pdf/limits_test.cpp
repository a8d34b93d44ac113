#include "pdf/limits.hpp"

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "pdf/document.hpp"
#include "support/pdf_maker.hpp"
#include "support/temp_folder.hpp"

namespace pdftx::test {
namespace {

using namespace pdf::limits;

std::string times(std::size_t count, std::string_view text) {
    std::string all;
    while (count-- > 0) {
        all += text;
    }
    return all;
}

/// Forms that each draw the next one `uses` times.
Extras chain_of_forms(int length, int uses) {
    Extras extras{.xobjects = "/X 4 0 R"};
    for (int number = 0; number < length; ++number) {
        extras.objects.push_back(pdf_stream(
            "/Subtype /Form /BBox [0 0 9 9] /Resources << /XObject << /X " + std::to_string(5 + number) + " 0 R >> >>",
            times(uses, "/X Do ")));
    }
    return extras;
}

struct Limits : testing::Test {
    void expect_refused(const pdf::Limit& limit, const std::filesystem::path& file) const {
        const auto read = [&] { pdf::Document(library, file).read_pages(std::array{0}, [](const pdf::Page&) {}); };
        EXPECT_THAT(read, testing::ThrowsMessage<FileError>("over the limit of " + std::to_string(limit.most) +
                                                            " for " + std::string(limit.subject)));
    }
    void expect_refused(const pdf::Limit& limit, const std::string& content, const Extras& extras) const {
        expect_refused(limit, folder.write("a.pdf", make_pdf({content}, extras)));
    }

    TempFolder folder;
    pdf::Library library;
};

TEST_F(Limits, OnTheFile) {
    const std::filesystem::path sparse = folder.write("a.pdf", numbered_pdf(0));
    std::filesystem::resize_file(sparse, file_size.most + 1);
    expect_refused(file_size, sparse);
    expect_refused(pages, folder.write("b.pdf", make_pdf(std::vector<std::string>(pages.most + 1))));
}

TEST_F(Limits, OnWhatAPageHolds) {
    expect_refused(glyphs, "BT /F1 1 Tf (" + times(glyphs.most + 1, "a") + ") Tj ET", {});
    expect_refused(saved_states, times(saved_states.most + 1, "q "), {});
    expect_refused(operands, times(operands.most + 1, "1 ") + "m", {});
    expect_refused(marks, times(marks.most + 1, "Q "), {});
}

TEST_F(Limits, OnFormsAndWhatTheyRepeat) {
    expect_refused(form_depth, "/X Do", chain_of_forms(static_cast<int>(form_depth.most) + 1, 1));
    expect_refused(form_uses, "/X Do", chain_of_forms(8, 10));
    const auto form_of = [](const std::string& content) {
        return Extras{.objects = {pdf_stream("/Subtype /Form /BBox [0 0 9 9]", content)}, .xobjects = "/X 4 0 R"};
    };
    expect_refused(stream_size, times(300, "/X Do "), form_of("%" + std::string(1'000'000, 'x')));
    expect_refused(operators, times(300, "/X Do "), form_of(times(100'000, "n ")));
}

}  // namespace
}  // namespace pdftx::test
