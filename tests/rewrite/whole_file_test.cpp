// What a file holds besides its paragraphs: labels, annotations, fields and claims.
#include "base/child_process.hpp"
#include "fixture.hpp"

namespace pdftx::test {
namespace {

using testing::AllOf;
using testing::Contains;

const std::string heading = "BT /F1 10 Tf 30 250 Td (Harbour dues) Tj ET ";

/// The objects that are still in use, in qpdf's JSON without white space between tokens or words.
std::string objects_of(const std::filesystem::path& pdf) {
    std::string json = run_process({{"qpdf", "--json=2", "--json-key=qpdf", pdf}}).output;
    std::erase_if(json, [](char byte) { return byte == ' ' || byte == '\n'; });
    return json;
}

Extras with_labels(const std::string& title, const std::vector<std::string>& bookmarks) {
    Extras extras{.objects = {"<< /Title (" + title + ") >>", "<< /First 6 0 R >>"},
                  .catalog = "/Outlines 5 0 R",
                  .trailer = "/Info 4 0 R"};
    for (const std::string& bookmark : bookmarks) {
        const std::string next = "/Next " + std::to_string(extras.objects.size() + 5) + " 0 R";
        extras.objects.push_back("<< /Parent 5 0 R /Title (" + bookmark + ") " +
                                 (&bookmark == &bookmarks.back() ? "" : next) + " >>");
    }
    return extras;
}

TEST_F(Rewriting, TheTitleAndBookmarksAreTranslatedAndAgreeWithTheHeadings) {
    EXPECT_THAT(read(make_pdf({heading}, with_labels("Port guide", {"2.1 Harbour  dues\\r", "A.1 Tides", "17"}))),
                ElementsAre("Harbour dues", "Port guide", "Tides"));
    write({"港口费", "港口指南", "潮汐"}, "zh");
    EXPECT_THAT(objects_of(result), AllOf(HasSubstr("u:港口指南"), HasSubstr("u:2.1港口费"), HasSubstr("u:A.1潮汐"),
                                          HasSubstr("u:17"), HasSubstr(R"("/Lang":"u:zh")")));
}

TEST_F(Rewriting, ABookmarkSharesAHeadingThatHasKeptPieces) {
    EXPECT_THAT(read(make_pdf({"BT /F1 10 Tf 30 250 Td (Using ) Tj /Code 10 Tf (tool) Tj /F1 10 Tf ( well) Tj ET"},
                              with_labels("", {"Using tool well"}))),
                ElementsAre("Using {1} well"));
    write({"Usar bien {1}"});
    EXPECT_THAT(objects_of(result), HasSubstr("u:Usarbientool"));
}

TEST_F(Rewriting, TitlesThatAreFileNamesAreLeftAlone) {
    for (const char* title : {"Microsoft Word - Port guide", "port guide.DOCX", "paper.dvi", "final_v2", ""}) {
        EXPECT_THAT(read(make_pdf({heading}, with_labels(title, {"scan 12.pdf"}))), ElementsAre("Harbour dues"))
            << title;
        EXPECT_EQ(document->title(), "") << "nor is it a model's context";
    }
}

TEST_F(Rewriting, BookmarksOfPagesThatWereNotChosenAreNotPaidFor) {
    EXPECT_THAT(read(make_pdf({heading, ""}, with_labels("Port guide", {"Harbour dues", "Tides"})),
                     {.pages = rewrite::PageRanges({{1, 1}})}),
                ElementsAre("Harbour dues"));
    write({"Tasas"});
    EXPECT_THAT(objects_of(result), AllOf(HasSubstr("u:Tasas"), HasSubstr("u:Tides")));
}

TEST_F(Rewriting, AnnotationsFieldsLinksAndPageLabelsSurvive) {
    read(make_pdf(
        {heading},
        {.objects =
             {"<< /Subtype /Widget /FT /Tx /T (port) /V (Bergen) /F 4 /Rect [30 50 130 70] /AP << /N 5 0 R >> >>",
              pdf_stream("/Subtype /Form /BBox [0 0 100 20] /Resources << /Font << /F << /Type /Font /Subtype "
                         "/Type1 /BaseFont /Helvetica >> >> >>",
                         "BT /F 12 Tf 2 5 Td (Bergen) Tj ET"),
              "<< /Subtype /Text /Contents (Check) /Rect [300 50 320 70] >>",
              "<< /Subtype /Link /Rect [29 247 92 259] /A << /S /URI /URI (https://example.org/dues) >> >>"},
         .page = "/Annots [4 0 R 6 0 R 7 0 R]",
         .catalog = "/AcroForm << /Fields [4 0 R] >> /PageLabels << /Nums [0 << /S /r /P (Annex) >>] >>"}));
    EXPECT_THAT(write({"Tasas portuarias"}), ElementsAre());
    EXPECT_THAT(objects_of(result), AllOf(HasSubstr(R"("/V":"u:Bergen")"), HasSubstr("/Fields"), HasSubstr("u:Check"),
                                          HasSubstr("u:Annex")));
    EXPECT_THAT(run_process({{"pdfinfo", "-url", result}}).output, HasSubstr("https://example.org/dues"));
    const Area lower_half{0, 150, 400, 300};
    EXPECT_GT(render(result).crop({30, 230, 130, 250}).ink(), 0);
    EXPECT_EQ(render(result).crop(lower_half), render(folder / "source.pdf").crop(lower_half));
}

TEST_F(Rewriting, ASignatureGoesWithItsAppearance) {
    const std::string signature = "/FT /Sig /T (signed) /V << /ByteRange [0 1 2 3] /Contents <00> >> ";
    const std::string widget = "/Subtype /Widget /F 4 /Rect [30 50 130 70] /AP << /N 6 0 R >> ";
    const std::string seal = pdf_stream("/Subtype /Form /BBox [0 0 100 20]", "10 5 80 10 re f");
    const Area place{35, 233, 125, 247};
    for (const std::vector<std::string>& objects :
         {std::vector<std::string>{"<< /Kids [5 0 R] >>", "<< " + signature + widget + ">>", seal},
          std::vector<std::string>{"<< /Kids [5 0 R] " + signature + ">>", "<< /Parent 4 0 R " + widget + ">>",
                                   seal}}) {
        read(make_pdf(
            {heading},
            {.objects = objects, .page = "/Annots [5 0 R]", .catalog = "/AcroForm << /Fields [4 0 R] /SigFlags 3 >>"}));
        EXPECT_THAT(write({"Tasas"}), ElementsAre(HasSubstr("signature")));
        EXPECT_THAT(objects_of(result), AllOf(Not(HasSubstr("/ByteRange")), HasSubstr("u:signed")));
        EXPECT_GT(render(folder / "source.pdf").crop(place).ink(), 0);
        for (const Viewer viewer : {Viewer::poppler, Viewer::ghostscript}) {
            EXPECT_EQ(render(result, 1, viewer).crop(place).ink(), 0);
        }
    }
}

TEST_F(Rewriting, ACharacterThatNoFontHasIsReportedWithAPackage) {
    read(make_pdf({heading}));
    EXPECT_THAT(write({"Tasas \U0003FFF0"}), ElementsAre(AllOf(HasSubstr("U+3FFF0"), HasSubstr("install fonts-"))));
}

TEST_F(Rewriting, PagesWithVerySmallTypeAreReported) {
    read(make_pdf({"", heading + "28 245 70 15 re S"}));
    std::string long_text;
    for (int count = 0; count < 12; ++count) {
        long_text += "tasas del puerto ";
    }
    EXPECT_THAT(write({long_text}), Contains(AllOf(HasSubstr("page 2:"), HasSubstr("60%"))));
}

}  // namespace
}  // namespace pdftx::test
