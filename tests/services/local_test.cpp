// The grammar, against the real llama-server and a model that would otherwise write anything.
#include <gmock/gmock.h>

#include "services/local/llama_server.hpp"
#include "services/makers.hpp"
#include "services/openai/plain_prompt.hpp"
#include "support/segments.hpp"
#include "text/edit.hpp"

namespace pdftx::services {
namespace {

using testing::HasSubstr;

TEST(Grammar, LetsAFewMarkersChangePlaces) {
    EXPECT_EQ(openai::grammar_for("a {b} {} {1"), "");
    EXPECT_THAT(openai::grammar_for("{1} {12}"), HasSubstr(R"(left3 ::= text ("{1}" left2 | "{12}" left1))"));
    EXPECT_THAT(openai::grammar_for("{1}{2}{3}{4}{5}{6}{7}"), HasSubstr(R"("{6}" text "{7}" text)"));
}

TEST(Grammar, NoFinishedReplyLacksAPlaceholder) {
    const std::filesystem::path extras = PDFTX_EXTRAS;
    if (!std::filesystem::exists(extras / "has-local-model")) {
        GTEST_SKIP() << "scripts/install-extras installs llama.cpp and a model";
    }
    const local::SocketFolder folder;
    Command command = local::LlamaServer::command_for(extras / "small.gguf", folder.socket(), 1);
    command.arguments.front() = extras / "llama/bin/llama-server";
    command.arguments.insert(command.arguments.end(), {"--seed", "1"});
    const local::LlamaServer server(command, folder.socket(), {});
    const auto chat = make_local_chat({.name = "local", .endpoint = "http://localhost/v1"}, folder.socket());
    int finished = 0;
    for (const char* text :
         {"Let {1} be the level.", "{1} is more than {2}.", "The car costs {1}.", "See {1}.", "Add {1} to {2} now."}) {
        const text::Segment source = test::segment(text);
        const Reply reply = chat->send({.segments = {source}, .languages = test::languages("en", "fr")}, {});
        ASSERT_GT(reply.output_tokens, 0) << reply.verdict.reason;
        if (reply.verdict.action == net::Action::accept && reply.translations.at(0)) {
            ++finished;
            EXPECT_THAT(text::placeholders_of(*reply.translations[0]),
                        testing::UnorderedElementsAreArray(text::placeholders_of(source)));
        }
    }
    EXPECT_GT(finished, 0);
}

}  // namespace
}  // namespace pdftx::services
