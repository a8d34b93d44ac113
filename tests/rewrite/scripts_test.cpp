// Real sentences in each script, read back by other programs.
#include "base/child_process.hpp"
#include "base/unicode.hpp"
#include "fixture.hpp"

namespace pdftx::test {
namespace {

struct Sample {
    std::string language;
    std::string translation;
    std::vector<std::string> phrases;  ///< What a search must find.
};

void PrintTo(const Sample& sample, std::ostream* out) {
    *out << sample.language;
}

const std::string paragraph =
    "BT /F1 12 Tf 18 TL 30 250 Td (The temperature of the water in the river is given by ) Tj T* /Maths 12 Tf (a + b) "
    "Tj /F1 12 Tf ( and was measured by the ) Tj /Bold 12 Tf (harbour office) Tj /F1 12 Tf ( on each) Tj T* (day of "
    "the year, as the rules of the harbour demand, and) Tj T* (then written down.) Tj ET";

struct Scripts : Rewriting, testing::WithParamInterface<Sample> {};

TEST_P(Scripts, AreDrawnAndExtractInLogicalOrder) {
    ASSERT_EQ(read(make_pdf({paragraph})).size(), 1);
    EXPECT_THAT(write({GetParam().translation}, GetParam().language), testing::IsEmpty());
    const std::string by_poppler = text_of(result);
    const std::string by_mupdf = run_process({{"mutool", "draw", "-q", "-F", "txt", "-o", "-", result}}).output;
    for (const std::string& phrase : GetParam().phrases) {
        EXPECT_THAT(by_poppler, HasSubstr(phrase));
        // MuPDF 1.21 gives right-to-left text as it is drawn, whoever made the file.
        std::u32string as_drawn = to_utf32(phrase);
        if (GetParam().language == "ar" || GetParam().language == "he") {
            std::ranges::reverse(as_drawn);
        }
        EXPECT_THAT(by_mupdf, testing::AnyOf(HasSubstr(phrase), HasSubstr(to_utf8(as_drawn))));
    }
    for (const Viewer viewer : {Viewer::poppler, Viewer::mupdf}) {
        const Picture page = render(result, 1, viewer);
        EXPECT_GT(page.ink(), 1000);
        EXPECT_EQ(page.crop({28, 34, 380, 130}).ink(), page.ink());
    }
}

INSTANTIATE_TEST_SUITE_P(
    Targets, Scripts,
    testing::Values(Sample{"ar",
                           "لا تتغير درجة حرارة الماء إلا وفق {1}، وقد قاسها <b1>مكتب الميناء</b1> (بجهاز Delta Pro) "
                           "في 365 يومًا من عام 2024، ثُمَّ سُجِّلَت النتائج.",
                           {"لا تتغير درجة حرارة الماء إلا", "الميناء", "Delta", "365", "سُجِّلَت"}},
                    Sample{"he",
                           "טמפרטורת המים בנהר נתונה על ידי {1}, ונמדדה בידי <b1>משרד הנמל</b1> (במכשיר Delta Pro) "
                           "במשך 365 ימים בשנת 2024. שָׁלוֹם לכולם.",
                           {"טמפרטורת המים בנהר", "הנמל", "Delta", "365", "שָׁלוֹם"}},
                    Sample{"hi",
                           "नदी के पानी की स्थिति {1} से मिलती है, जिसे <b1>बंदरगाह कार्यालय</b1> ने (Delta Pro से) वर्ष 2024 में "
                           "प्रतिदिन मापा और फिर क्षेत्रीय रजिस्टर में लिखा।",
                           {"नदी के पानी की स्थिति", "कार्यालय", "प्रतिदिन", "क्षेत्रीय", "लिखा।"}},
                    Sample{"th",
                           "อุณหภูมิของน้ำในแม่น้ำคำนวณได้จาก {1} ซึ่ง<b1>สำนักงานท่าเรือ</b1>เป็นผู้วัดทุกวัน (ด้วย Delta Pro) ตลอดปี "
                           "2024 ตามที่กฎของท่าเรือกำหนดไว้แล้วจึงบันทึกผล",
                           {"อุณหภูมิของน้ำในแม่น้ำ", "สำนักงาน", "บันทึก"}},
                    Sample{"ko",
                           "강물의 온도는 {1}로 주어지며, <b1>항만 사무소</b1>가 항만 규정에 따라 2024년 내내 (Delta "
                           "Pro로) 날마다 측정하여 기록하였습니다.",
                           {"강물의 온도는", "사무소", "기록하였습니다."}},
                    Sample{"zh",
                           "河水的 温度由 {1} 给出， 并由 <b1>港务局</b1> 按照“港口规定”用 O’Neil 的“Delta "
                           "Pro”每天测量——然后记录下来。",
                           {"河水的温度由", "给出，并由港务局按照", "O’Neil"}}),
    [](const auto& sample) { return sample.param.language; });

TEST_F(Rewriting, AHyphenatedWordIsFoundWhole) {
    read(
        make_pdf({"BT /F1 10 Tf 12 TL 30 250 Td (The limit on the) Tj T* (speed of all the) Tj T* (ships.) Tj ET 28 "
                  "200 72 62 re S"}));
    write({"Geschwindigkeitsbegrenzung"}, "de");
    EXPECT_THAT(run_process({{"pdftotext", "-layout", result, "-"}}).output, HasSubstr("-\n"));
    EXPECT_EQ(text_of(result), "Geschwindigkeitsbegrenzung");
}

TEST_F(Rewriting, BoldLooksBoldInAScriptWithNoBoldFace) {
    const auto ink_in = [this](const std::string& font) {
        read(make_pdf({"BT /" + font + " 40 Tf 30 200 Td (Harbour dues) Tj ET"}));
        write({"ᚠᚢᚦᚨᚱᚲ"});
        return render(result).ink();
    };
    EXPECT_GT(ink_in("Bold"), 1.2 * ink_in("F1"));
}

TEST_F(Rewriting, HanLettersStayWithinTheBoxOfTheirLine) {
    read(make_pdf({"BT /F1 50 Tf 30 200 Td (Harbour dues) Tj ET"}));
    write({"港口事章费"}, "zh");
    const Picture page = render(result);
    EXPECT_EQ(page.crop({0, 60, 400, 111}).ink(), page.ink());
}

}  // namespace
}  // namespace pdftx::test
