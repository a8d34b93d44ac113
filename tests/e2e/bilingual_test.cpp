#include <random>

#include <fmt/core.h>

#include "harness/fixture.hpp"

namespace pdftx::test {
namespace {

using Json = nlohmann::json;

/// A file's objects, as qpdf lists them.
class Objects {
public:
    explicit Objects(const fs::path& pdf) : all(Json::parse(run_process({{"qpdf", "--json=2", pdf}}).output)) {}

    [[nodiscard]] Json operator()(const Json& value) const {
        return value.is_string() ? all["qpdf"][1].at("obj:" + value.get<std::string>()).at("value") : value;
    }
    [[nodiscard]] Json page(int index) const { return all["pages"].at(index)["object"]; }
    [[nodiscard]] Json annotation(int on_page, int index) const {
        return (*this)((*this)(page(on_page)).at("/Annots").at(index));
    }
    [[nodiscard]] Json catalog() const { return (*this)(all["qpdf"][1]["trailer"]["value"]["/Root"]); }

    Json all;
};

std::string line(int number) {
    return fmt::format("BT /F1 10 Tf 30 200 Td ({}) Tj ET\n", sentence(number));
}

struct Bilingual : EndToEnd {
    void make_all(const std::string& pdf, const Arguments& more = {}) const {
        sandbox.write("in/a.pdf", pdf);
        const Finished run = translate(Arguments{"--layout", "mono,side-by-side,alternate"} + more);
        ASSERT_EQ(run.summary()["translated"], 3) << run;
    }

    /// Each half and each page must be the source's or the plain translation's, to the eye.
    void expect_faithful(int page = 1, Viewer viewer = Viewer::poppler) const {
        const Picture original = render(sandbox / "in/a.pdf", page, viewer);
        const Picture translated = render(sandbox / "translated/a.zh.pdf", page, viewer);
        const Picture both = render(wide, page, viewer);
        ASSERT_EQ(both.width, 2 * original.width);
        ASSERT_EQ(both.height, original.height);
        EXPECT_GT(differences(original, translated), 300);
        EXPECT_LT(differences(both.crop({0, 0, original.width, both.height}), original), 30);
        EXPECT_LT(differences(both.crop({original.width, 0, both.width, both.height}), translated), 30);
        EXPECT_LT(differences(render(alternate, 2 * page - 1, viewer), original), 30);
        EXPECT_LT(differences(render(alternate, 2 * page, viewer), translated), 30);
        EXPECT_TRUE(is_sound(wide) && is_sound(alternate));
    }

    static int differences(const Picture& first, const Picture& second) {
        int count = 0;
        for (std::size_t at = 0; at < first.pixels.size(); ++at) {
            const int gap =
                static_cast<unsigned char>(first.pixels[at]) - static_cast<unsigned char>(second.pixels.at(at));
            count += std::abs(gap) > 64 ? 1 : 0;
        }
        return count;
    }

    const fs::path wide = sandbox / "translated/a.zh.side-by-side.pdf";
    const fs::path alternate = sandbox / "translated/a.zh.alternate.pdf";
};

TEST_F(Bilingual, TheOriginalIsOnTheLeftHoweverThePageIsTurnedCroppedOrScaled) {
    for (const std::string page : {"", "/Rotate 90", "/Rotate 180", "/Rotate -90", "/UserUnit 2",
                                   "/CropBox [20 50 380 250]", "/CropBox [20 50 380 250] /Rotate 270"}) {
        SCOPED_TRACE(page);
        make_all(make_pdf({line(0) + "0 0 500 60 re f"}, {.page = page}));
        expect_faithful(1, Viewer::mupdf);
    }
    EXPECT_THAT(text_of(wide), testing::AllOf(HasSubstr(sentence(0)), HasSubstr(fake_translation("children", "zh"))));
}

TEST_F(Bilingual, PagesOfDifferentSizesKeepThem) {
    std::string pdf = make_pdf({line(0), line(1)});
    make_all(pdf.replace(pdf.rfind("400 300"), 7, "500 250"));
    expect_faithful(1);
    expect_faithful(2);
}

TEST_F(Bilingual, TextThatStaysKeepsItsPlaceAfterErasedText) {
    make_all(make_pdf({"BT /F1 10 Tf 30 260 Td (" + sentence(0) + ") Tj 0 -60 Td (123456789) Tj 0 -40 TD (" +
                       sentence(1) + ") Tj ET BT 30 90 Td T* (987654321) Tj ET"}));
    expect_faithful();
}

TEST_F(Bilingual, LayoutsArePaidForOnce) {
    add_files(1);
    const Arguments all{"--layout", "Side_by_side, alternate,mono,alternate"};
    const int price = translate({"--dry-run"}).summary()["characters"];
    EXPECT_EQ(translate(all + Arguments{"--dry-run"}).summary()["characters"], price);
    const Finished first = translate({"--layout", "mono,alternate"});
    EXPECT_EQ(first.summary()["characters"], price);
    EXPECT_THAT(first.output, HasSubstr(R"("layout":"alternate")"));

    const Json second = translate(all).summary();
    EXPECT_EQ(second["requests"], 0);
    EXPECT_EQ(second["translated"], 1);
    EXPECT_EQ(second["cached"], 2);
}

TEST_F(Bilingual, OnlyTheChosenPagesAreDoubled) {
    make_all(make_pdf({line(0), line(1), line(2)}), {"--pages", "2"});
    const Objects pages(sandbox / "translated/a.zh.p2.alternate.pdf");
    std::vector<int> labels;
    for (const Json& page : pages.all["pages"]) {
        labels.push_back(page["label"]["/St"]);
    }
    EXPECT_THAT(labels, ElementsAre(1, 2, 2, 3));
    EXPECT_EQ(render(sandbox / "translated/a.zh.p2.side-by-side.pdf", 1).width, 400);
    EXPECT_EQ(render(sandbox / "translated/a.zh.p2.side-by-side.pdf", 2).width, 800);
}

TEST_F(Bilingual, LinksStayOnTheirSideAndBookmarksLeadToTheTranslation) {
    // After these two objects come three fonts, then each page's content and the page.
    make_all(make_pdf({line(0), line(1)},
                      {.objects = {"<< /First 5 0 R /Last 5 0 R >>", "<< /Title (1) /Parent 4 0 R /Dest (end) >>"},
                       .page = "/Annots [<< /Subtype /Link /Rect [10 10 50 20] /A << /S /GoTo /D (end) >> >>]",
                       .catalog = "/Outlines 4 0 R /PageLabels << /Nums [0 << /S /r /St 4 >>] >> "
                                  "/Names << /Dests << /Names [(end) [12 0 R /XYZ 30 210 null]] >> >>"}));
    const auto view = [](const Json& page, int x) { return Json{page, "/XYZ", x, 210, nullptr}; };
    const Objects halves(wide);
    EXPECT_EQ(halves.annotation(0, 0)["/Rect"], Json({10, 10, 50, 20}));
    EXPECT_EQ(halves.annotation(0, 0)["/A"]["/D"], view(halves.page(1), 30));
    EXPECT_EQ(halves.annotation(0, 1)["/Rect"], Json({410, 10, 450, 20}));
    EXPECT_EQ(halves.annotation(0, 1)["/A"]["/D"], view(halves.page(1), 430));
    EXPECT_EQ(halves.all["outlines"][0]["dest"], view(halves.page(1), 430));
    EXPECT_EQ(halves.catalog()["/Names"]["/Dests"]["/Names"][1], view(halves.page(1), 430));

    const Objects pages(alternate);
    EXPECT_EQ(pages.annotation(0, 0)["/A"]["/D"], view(pages.page(2), 30));
    EXPECT_EQ(pages.annotation(1, 0)["/A"]["/D"], view(pages.page(3), 30));
    EXPECT_EQ(pages.all["outlines"][0]["dest"], view(pages.page(3), 30));
    EXPECT_EQ(pages.all["pages"][3]["label"], Json({{"/S", "/r"}, {"/St", 5}}));
}

TEST_F(Bilingual, AFieldStaysOneFieldAndANoteKeepsItsOwnPopup) {
    make_all(make_pdf({line(0)}, {.objects = {"<< /Subtype /Widget /FT /Tx /T (name) /V (Ada) /Rect [30 30 130 50] >>",
                                              "<< /Subtype /Text /Contents (Note) /Rect [30 60 50 80] /Popup 6 0 R >>",
                                              "<< /Subtype /Popup /Rect [60 60 160 90] /Parent 5 0 R >>"},
                                  .page = "/Annots [4 0 R 5 0 R 6 0 R]",
                                  .catalog = "/AcroForm << /Fields [4 0 R] >>"}));
    for (const fs::path& result : {wide, alternate}) {
        const Objects objects(result);
        const Json fields = objects.all["acroform"]["fields"];
        ASSERT_EQ(fields.size(), 2);
        EXPECT_EQ(fields[0]["parent"], fields[1]["parent"]);
        EXPECT_EQ(objects(fields[0]["parent"])["/V"], "u:Ada");
        EXPECT_EQ(objects.catalog()["/AcroForm"]["/Fields"], Json::array({fields[0]["parent"]}));
        EXPECT_EQ(objects(objects.annotation(0, 1)["/Popup"]), objects.annotation(0, 2));
        EXPECT_EQ(objects(objects.annotation(0, 2)["/Parent"]), objects.annotation(0, 1));
    }
}

TEST_F(Bilingual, DrawingsAreStoredOnceAndLeaveTheirStateBehind) {
    std::mt19937 random(1);
    const auto chart = [&random] {
        std::string strokes = "1 0 0 1 5 5 cm 0.2 w 0.7 g ";
        for (int count = 0; count < 4000; ++count) {
            strokes += fmt::format("{}.{} {}.{} m 9 9 l S\n", random() % 150, random(), random() % 99, random());
        }
        return strokes;
    };
    const std::string pattern =
        pdf_stream("/PatternType 1 /PaintType 1 /TilingType 1 /BBox [0 0 9 9] /XStep 20 /YStep 20 /Resources << >>",
                   "0 0 9 9 re f");
    const std::string form = pdf_stream("/Subtype /Form /BBox [0 0 400 300] /Resources << /Font << /F1 6 0 R >> >>",
                                        chart() + "0 g " + line(1));
    make_all(
        make_pdf({"q 0 0 90 90 re W n " + chart() + "Q " + chart() + line(0) + "q 1 0 0 1 0 60 cm /Chart Do Q " +
                  "300 10 40 40 re f /Pattern cs /Dots scn 200 60 100 60 re f"},
                 {.objects = {pattern, form}, .xobjects = "/Chart 5 0 R", .resources = "/Pattern << /Dots 4 0 R >>"}));
    expect_faithful(1, Viewer::mupdf);
    const auto plain = fs::file_size(sandbox / "translated/a.zh.pdf");
    EXPECT_LT(fs::file_size(wide), plain * 11 / 10);
    EXPECT_LT(fs::file_size(alternate), plain * 11 / 10);
}

TEST_F(Bilingual, AFiguresMetadataStaysCompressed) {
    std::string runs;
    for (int count = 0; count < 2000; ++count) {
        runs += "\x81 ";  // 128 blanks.
    }
    make_all(
        make_pdf({line(0)}, {.objects = {pdf_stream("/Type /Metadata /Subtype /XML /Filter /RunLengthDecode", runs)},
                             .page = "/Metadata 4 0 R"}));
    EXPECT_LT(fs::file_size(wide), 100'000);
}

TEST_F(Bilingual, IsRefusedWhenMisspeltOrForAWholeDocumentService) {
    add_files(1);
    EXPECT_THAT(translate({"--layout", "dual"}).errors, HasSubstr("mono, side-by-side and alternate"));
    const Finished whole = translate({"--layout", "alternate", "--service", "pdftranslator"});
    EXPECT_EQ(whole.exit_code, 2);
    EXPECT_THAT(whole.errors, HasSubstr("a bilingual --layout cannot apply"));
}

}  // namespace
}  // namespace pdftx::test
