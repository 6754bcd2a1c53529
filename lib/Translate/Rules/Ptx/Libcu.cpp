//===- Libcu.cpp - Includes our libcu++ where a file uses it --------------===//

#include "Rules.h"
#include "hipify/Mapping/Table.h"
#include "hipify/Syntax/Expressions.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify {
namespace {
struct LibcuName {
  StringRef Spelling, Header;
};
} // namespace

static Table<LibcuName> Names("rules/libcu.tsv", [](RowReader &Fields) {
  return LibcuName{Fields.text(), Fields.supportHeader()};
});

/// Whether the tokens from \p Tok on start with \p Spelling, as `a::b<`.
static bool spells(const Token *Tok, StringRef Spelling) {
  while (!Spelling.empty() && !Tok->isEnd()) {
    if (!Spelling.consume_front(Tok->text()) ||
        (Tok->isIdentifier() && !Spelling.empty() &&
         llvm::isAlpha(Spelling[0])))
      return false;
    ++Tok;
  }
  return Spelling.empty();
}

void supplyLibcu(const RuleContext &In, Changes &Out) {
  for (StringRef Namespace : {"cuda", "nvcuda"}) {
    ArrayRef<const Token *> Uses = In.File.uses(Namespace);
    // A namespace of the user's own may have the same members.
    bool IsOwnToo = llvm::any_of(Uses, [](const Token *Use) {
      return Use[-1].is("namespace") && Use[1].is(tok::l_brace);
    });
    std::set<StringRef> Reported;
    for (const Token *Use : Uses) {
      const auto *Name = llvm::find_if(Names.rows(), [&](const LibcuName &Row) {
        return spells(Use, Row.Spelling);
      });
      if (Name == Names.rows().end() || isQualified(Use) ||
          (IsOwnToo && !Use[2].is("std")))
        continue;
      if (In.Tables.target().Support)
        Out.needSupport(Name->Header, Use->text());
      else if (Reported.insert(Name->Header).second)
        reportNeedsSupport(Name->Spelling.rtrim('<'), Name->Header, Use->text(),
                           Out);
    }
  }
}

} // namespace hipify
