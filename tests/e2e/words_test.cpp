#include "harness/fixture.hpp"
#include "support/redis_server.hpp"

namespace pdftx::test {
namespace {

using nlohmann::json;

struct Words : EndToEnd {
    void answer_with(const std::function<std::string(const std::string&)>& answer) {
        service.set_fault([this, answer](const HttpRequest& request, int /*number*/) {
            json replies = json::array();
            const json body = json::parse(request.body);
            for (const json& text : body.at("q")) {
                replies.push_back(answer(text));
                ++answered;
            }
            return HttpResponse{.body = json{{"translatedText", replies}}.dump()};
        });
    }

    /// Every text about a dose comes back with another one, even if its own was hidden.
    void change_doses() {
        answer_with([](const std::string& text) {
            return text.starts_with("Take") ? "每天服用三次，每次 31mg。" : fake_translation(text, "zh");
        });
    }

    void mend_service() {
        service.set_fault([](const HttpRequest&, int) { return std::optional<HttpResponse>(); });
    }

    const std::string dose = "Take 20mg of it with some water each morning.";
    std::atomic<int> answered = 0;
};

TEST_F(Words, AChangedNumberNeverReachesThePageAndOnlyRedoPaysAgain) {
    sandbox.write("in/dose.pdf", text_pdf({sentence(1), dose}));
    change_doses();
    const Finished first = translate();
    EXPECT_EQ(first.exit_code, 0) << first;
    EXPECT_THAT(text_of(sandbox / "translated/dose.zh.pdf"), testing::AllOf(HasSubstr(dose), Not(HasSubstr("31"))));
    const json finding = first.file("dose.pdf").at("findings").at(0);
    EXPECT_EQ(finding["level"], "check");
    EXPECT_EQ(finding["page"], 1);
    EXPECT_EQ(finding["source"], dose);
    EXPECT_EQ(finding["box"].size(), 4U);

    mend_service();
    EXPECT_EQ(translate({"--force", "--refresh"}).summary()["requests"], 0);
    EXPECT_EQ(translate({"--layout", "alternate"}).summary()["requests"], 0);
    const Finished redone = translate({"--redo"});
    EXPECT_EQ(redone.file("dose.pdf")["findings"], json::array()) << redone;
    EXPECT_THAT(text_of(sandbox / "translated/dose.zh.pdf"), testing::AllOf(HasSubstr("20"), Not(HasSubstr("Take"))));
    EXPECT_EQ(translate().file("dose.pdf")["status"], "cached");
}

TEST_F(Words, ARejectedReplyDoesNotReachColleagues) {
    const RedisServer redis;
    sandbox.write("in/dose.pdf", text_pdf({sentence(1), dose}));
    change_doses();
    translate({"--redis", redis.url()});
    mend_service();
    const Finished theirs = translate({"--redis", redis.url(), "--cache-dir", "theirs", "--output-dir", "out"});
    EXPECT_EQ(theirs.file("dose.pdf")["findings"], json::array()) << theirs;
    EXPECT_EQ(service.texts().size(), 1U);
}

TEST_F(Words, JunkInRedisIsAskedForAgain) {
    const RedisServer redis;
    sandbox.write("in/one.pdf", text_pdf({sentence(1)}));
    translate({"--redis", redis.url()});
    redis.cli({"set", redis.cli({"keys", "pdftx:v1:paragraph:*"}), sentence(1)});
    translate({"--redis", redis.url(), "--cache-dir", "theirs", "--output-dir", "out"});
    EXPECT_EQ(text_of(sandbox / "out/one.zh.pdf"), text_of(sandbox / "translated/one.zh.pdf"));
}

TEST_F(Words, AServiceOfNoUseEndsTheRunWithOneMessage) {
    add_files(300);
    answer_with([](const std::string&) { return "You have used all of the free translations for today."; });
    const Finished run = sandbox.run(Arguments{"translate", "in", "--quiet"} + service.flags());
    EXPECT_EQ(run.exit_code, 1) << run;
    EXPECT_THAT(run.errors, HasSubstr("free translations"));
    EXPECT_EQ(std::ranges::count(run.errors, '\n'), 1) << run;
    EXPECT_LE(answered, 400);

    mend_service();
    const Finished later = translate();
    EXPECT_EQ(later.summary()["to_check"], 0) << later.errors;
    EXPECT_EQ(later.summary()["translated"], 300);
}

TEST_F(Words, TheDoctorDoesNotAcceptAnEcho) {
    answer_with([](const std::string& text) { return text; });
    const Finished run = sandbox.run(Arguments{"doctor"} + service.flags());
    EXPECT_EQ(run.exit_code, 1) << run;
    EXPECT_THAT(run.output, HasSubstr("untranslated"));
}

TEST_F(Words, AuthorsAndLabelsSurviveApertium) {
    sandbox.write("in/paper.pdf", make_pdf({"BT /Bold 16 Tf 30 260 Td (The water in the lock) Tj /F1 10 Tf 0 -30 Td "
                                            "(Alice Best and Kai He) Tj /Bold 10 Tf 0 -30 Td (Abstract) Tj /F1 10 Tf 0 "
                                            "-30 Td (The level is shown in Fig. 4 and in Table 1.) Tj ET"}));
    const Finished run = sandbox.run({"translate", "in", "--from", "en"});
    const std::string text = text_of(sandbox / "translated/paper.es.pdf");
    for (const char* kept : {"Alice Best", "Kai He", "Resumen", "Fig. 4", "Tabla 1"}) {
        EXPECT_THAT(text, HasSubstr(kept)) << run;
    }
}

TEST_F(Words, AGlossaryTermMayHoldANumber) {
    sandbox.write("in/one.pdf", text_pdf({"We moved all of the mail to Office 365 last year."}));
    sandbox.write("terms.csv", "Office 365,Office 365\n");
    translate({"--glossary", "terms.csv"});
    EXPECT_THAT(text_of(sandbox / "translated/one.zh.pdf"), HasSubstr("Office 365"));
}

TEST_F(Words, ARealModelThatCannotWriteMarkupGetsWholeSentences) {
    const fs::path project = examples().parent_path().parent_path();
    const fs::path python = project / "build-extras/bin/python";
    if (!fs::exists(project / "build-extras/has-neural-model")) {
        GTEST_SKIP() << "scripts/install-extras has not been run";
    }
    ChildProcess model({.arguments = {python, project / "bench/neural.py"},
                        .environment = {"HF_HOME=" + (project / "build-extras/models").string(), "HF_HUB_OFFLINE=1"}});
    const std::optional<std::string> port = model.exchange("", '\n', std::chrono::minutes(3));
    ASSERT_TRUE(port) << model.errors();
    fs::create_directories(sandbox / "in");
    fs::copy(examples() / "paper.pdf", sandbox / "in");
    const Arguments flags = {"--endpoint", "http://127.0.0.1:" + *port, "--to", "de"};
    const double planned = translate(flags + Arguments{"--dry-run"}).summary()["characters"];
    const Finished run = translate(flags);
    EXPECT_EQ(run.exit_code, 0) << run;
    // One short paper pays for the whole lesson.
    EXPECT_LT(run.summary()["characters"].get<double>(), 1.6 * planned);
    EXPECT_THAT(run.output, Not(HasSubstr("\"fragments\"")));
    const std::string text = text_of(sandbox / "translated/paper.de.pdf");
    EXPECT_THAT(text, testing::AllOf(HasSubstr("Wasser"), HasSubstr("Abbildung 1"), Not(HasSubstr("X1"))));
}

}  // namespace
}  // namespace pdftx::test
