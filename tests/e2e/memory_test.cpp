#include "harness/fixture.hpp"

namespace pdftx::test {
namespace {

struct Memory : EndToEnd {
    Finished translate_with(const std::string& name, const std::string& contents, const Arguments& more = {}) {
        sandbox.write(name, contents);
        return translate(Arguments{"--from", "en", "--memory", name} + more);
    }

    [[nodiscard]] std::string result(const std::string& name = "0") const {
        return text_of(sandbox / ("translated/" + name + ".zh.pdf"));
    }

    const std::string csv = "source,target\n\"" + sentence(0) + "\",批准的译文\n";
};

TEST_F(Memory, RemakesOnlyTheResultsThatHoldAnEntryAndSendsNothing) {
    add_files(3);
    translate({"--from", "en"});
    const Finished run = translate_with("m.csv", csv + "Never seen,从未\n");
    EXPECT_EQ(run.summary()["translated"], 1) << run;
    EXPECT_EQ(run.summary()["requests"], 0);
    EXPECT_EQ(run.summary()["memory_used"], 1);
    EXPECT_EQ(run.summary()["memory_unused"], 1);
    EXPECT_THAT(result(), HasSubstr("批准的译文"));

    const Finished idle = translate_with("m.csv", csv);
    EXPECT_EQ(idle.summary()["cached"], 3);
    EXPECT_EQ(idle.summary()["memory_used"], 1);
    translate({"--from", "en"});
    EXPECT_THAT(result(), Not(HasSubstr("批准的译文")));
}

TEST_F(Memory, WinsAfterTheCachesAreCleared) {
    add_files(1);
    translate_with("m.csv", csv);
    sandbox.run({"cache", "clear"});
    translate_with("m.csv", csv);
    EXPECT_THAT(result(), HasSubstr("批准的译文"));
    EXPECT_THAT(service.texts(), ElementsAre(sentence(1), sentence(1)));
}

TEST_F(Memory, ASentenceTakesItsNeighboursFromTheCacheOrElseFromTheService) {
    sandbox.write("in/0.pdf", text_pdf({"The gate is open now. The barge may go in."}));
    const std::string entry = "source,target\nThe barge may go in.,驳船可以进入。\n";
    translate_with("m.csv", entry, {"--cache-dir", "other"});
    EXPECT_THAT(service.texts(), ElementsAre("The gate is open now."));
    translate({"--from", "en"});
    const Finished run = translate_with("m.csv", entry);
    EXPECT_EQ(run.summary()["requests"], 0) << run;
    EXPECT_THAT(result(), HasSubstr("驳船可以进入"));
}

TEST_F(Memory, AFormulaMayBeAPlaceholderOrSpeltOut) {
    sandbox.write("in/0.pdf",
                  make_pdf({"BT /F1 10 Tf 30 250 Td (Then run ) Tj /Code 10 Tf (make) Tj /F1 10 Tf ( twice.) Tj ET"}));
    translate_with("m.csv", "source,target\nThen run {1} twice.,运行{1}两次\n");
    EXPECT_THAT(result(), testing::ContainsRegex("运行 ?make ?两次"));
    translate_with("m.csv", "source,target\nThen run make twice.,执行 make 两次\n");
    EXPECT_THAT(result(), testing::ContainsRegex("执行 ?make ?两次"));
    EXPECT_EQ(service.requests(), 0);
}

TEST_F(Memory, ReadsTmxAndBothXliffs) {
    add_files(1);
    const std::string source = sentence(0);
    for (
        const auto& [name, contents] : std::map<std::string, std::string>{
            {"一",
             R"(<!DOCTYPE tmx SYSTEM "tmx14.dtd"><tmx><header srclang="en"/><body><tu><tuv xml:lang="zh-CN"><seg>一号</seg>)"
             R"(</tuv><tuv xml:lang="EN"><seg>)" +
                 source + "</seg></tuv></tu></body></tmx>"},
            {"二", R"(<xliff version="1.2"><file target-language="zh"><body><group><trans-unit><source><g id="1">)" +
                       source +
                       R"(</g></source><target><mrk>二号</mrk></target></trans-unit></group></body></file></xliff>)"},
            {"三", R"(<xliff version="2.0" trgLang="zh-Hans"><file><unit><segment><source>)" + source +
                       "</source><target>三号</target></segment></unit></file></xliff>"}}) {
        const Finished run = translate_with("m.xml", contents);
        EXPECT_THAT(result(), HasSubstr(name + "号")) << run;
    }
}

TEST_F(Memory, AFaultIsNamedWithItsFileAndLineBeforeAnythingIsSent) {
    add_files(1);
    for (const auto& [contents, message] : std::map<std::string, std::string>{
             {"source,target\n\nLet {1} be,令\n", "m.txt, line 3: the target must have each"},
             {"source,target\nThe gate,门\nThe  gate,闸\n", "m.txt, line 2 and m.txt, line 3"},
             {"The gate,门\n", "header row"},
             {"PK\3\4", ".xlsx"},
             {"source,target\ncaf\xE9,x\n", "save it as UTF-8"},
             {R"(<!DOCTYPE tmx [<!ENTITY x SYSTEM "secret">]><tmx/>)", "entities"},
             {"<tmx>\n<body>\n</tmx>", "line 3"}}) {
        const Finished run = translate_with("m.txt", contents);
        EXPECT_EQ(run.exit_code, 2) << run;
        EXPECT_THAT(run.errors, HasSubstr(message));
    }
    EXPECT_THAT(translate_with("m.csv", csv, {"--to", "zh,ru"}).errors, HasSubstr("must name its language"));
    EXPECT_EQ(service.requests(), 0);
}

TEST_F(Memory, RetryRemembersEveryMemory) {
    add_files(1);
    sandbox.write("b.csv", "source,target\nUnused,无\n");
    translate_with("a.csv", csv, {"--memory", "b.csv", "--max-chars", "1"});
    const Finished run = sandbox.run({"retry", "--json"});
    EXPECT_EQ(run.summary()["memory_unused"], 1) << run;
    EXPECT_THAT(result(), HasSubstr("批准的译文"));
}

TEST_F(Memory, AnExportInEachFormatIsAMemoryThatChangesNothing) {
    fs::create_directories(sandbox / "in");
    fs::copy(examples() / "paper.pdf", sandbox / "in");
    sandbox.write("in/sums.pdf", text_pdf({"=SUM of the tolls that were paid", sentence(1), sentence(1)}));
    translate({"--to", "zh,ru"});
    const int requests = service.requests();
    for (const std::string file : {"all.csv", "all.tmx", "all.xliff"}) {
        const Finished run =
            sandbox.run(Arguments{"export", "in", "--to", "zh,ru", "--json", "--output", file} + service.flags());
        EXPECT_EQ(run.summary()["untranslated"], 0) << run;
        const Finished again =
            translate({"--to", "zh,ru", "--memory", file, "--cache-dir", file + ".cache", "--output-dir", "again"});
        EXPECT_EQ(again.summary()["memory_used"], run.summary()["rows"]) << again;
        EXPECT_EQ(render(sandbox / "again/paper.ru.pdf"), render(sandbox / "translated/paper.ru.pdf"));
    }
    EXPECT_EQ(service.requests(), requests);
    EXPECT_THAT(sandbox.read("all.csv"), HasSubstr("\"'=SUM of"));
}

TEST_F(Memory, TermsWritesAGlossaryAndAsksForEachTermOnce) {
    sandbox.write("in/0.pdf", text_pdf({"The lock gate is old, says the NRA.", "Open the lock gate for the NRA.",
                                        "A lock gate has to hold. Ask the NRA."}));
    const Finished run =
        sandbox.run(Arguments{"terms", "in", "--from", "en", "--output", "terms.csv"} + service.flags());
    EXPECT_EQ(run.exit_code, 0) << run;
    EXPECT_THAT(service.texts(), ElementsAre("lock gate", "NRA"));
    EXPECT_THAT(sandbox.read("terms.csv"), HasSubstr(",zh,3,"));
    EXPECT_EQ(translate({"--from", "en", "--glossary", "terms.csv"}).exit_code, 0);
}

TEST_F(Memory, AGlossaryMayHaveNotesBesideItsLanguages) {
    sandbox.write("in/0.pdf", text_pdf({"Open the lock now."}));
    sandbox.write("terms.csv", "English,Notes,Chinese\nlock,on a river,船闸\n");
    EXPECT_EQ(translate({"--from", "en", "--glossary", "terms.csv"}).exit_code, 0);
    EXPECT_THAT(result(), HasSubstr("船闸"));
}

TEST_F(Memory, MoneyIsCountedByFileAndLanguageAndCapped) {
    add_files(4);
    const Arguments priced = {"--to", "zh,ru", "--price", "1000000"};
    const Finished planned = translate(priced + Arguments{"--dry-run"});
    const double cost = planned.summary()["cost"];
    EXPECT_EQ(cost, planned.summary()["characters"]);
    EXPECT_EQ(planned.summary()["cost_by_language"]["ru"], cost / 2);
    EXPECT_EQ(planned.file("0.pdf")["cost"], sentence(0).size() + sentence(1).size());

    const Finished capped = translate(priced + Arguments{"--max-cost", std::to_string(cost / 3)});
    EXPECT_EQ(capped.exit_code, 5) << capped;
    EXPECT_THAT(capped.errors, HasSubstr("--max-cost"));
    EXPECT_LE(capped.summary()["cost"], cost / 3);
    EXPECT_EQ(translate(priced).summary()["cost"], cost - capped.summary()["cost"].get<double>());
    EXPECT_EQ(translate({"--max-cost", "5"}).exit_code, 2);
}

}  // namespace
}  // namespace pdftx::test
