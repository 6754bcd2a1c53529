//===- IncludePlace.cpp - Where a new #include may stand ------------------===//

#include "Rules/Includes/IncludePlace.h"
#include "hipify/Syntax/Prologue.h"

namespace hipify {

using Kind = Directive::Kind;

static bool isAtFileScope(const ParsedFile &File, const Directive &Line) {
  const Token *Next = Line.NextCode;
  return Next[-1].isOneOf(tok::eof, tok::semi, tok::r_brace) &&
         !Next->closes() && !Next->is(tok::semi) && !File.enclosing(Next);
}

bool hasCLinkage(const ParsedFile &File, const Directive &Line) {
  const Token *Next = Line.NextCode;
  const Token *Open = Next->closes() ? Next->partner() : File.enclosing(Next);
  return Open && Open[-1].text() == "\"C\"";
}

bool startsAtFileScope(const ParsedFile &File, const Arm &A) {
  return isAtFileScope(File, *A.Head);
}

/// A new header follows the toolkit's and precedes the project's. The runtime
/// goes before all, as under nvcc. A host compiler may want the project's
/// precompiled or configuration header first.
static IncludeOrder orderOf(const RuleContext &In, StringRef Header,
                            const Directive &Line) {
  if (Header == RuntimeHeader && In.Context.CompiledAsCuda)
    return IncludeOrder::Before;
  const IncludeLine &Include = *llvm::partition_point(
      In.Includes, [&](const IncludeLine &I) { return I.Line < &Line; });
  bool ComesFirst = &Line == In.File.directives().begin() && !Line.isAngled() &&
                    !In.Context.CompiledAsCuda;
  if (Include.Row || Line.includedPath().starts_with("hip/") || ComesFirst)
    return IncludeOrder::After;
  return Include.Context->IsProjectFile || !Line.isAngled()
             ? IncludeOrder::Before
             : IncludeOrder::Any;
}

IncludePlace includePlace(const RuleContext &In, const Arm *Within,
                          const char *Need, StringRef Header) {
  const ParsedFile &File = In.File;
  IncludePlace Place{};
  for (; Within && !startsAtFileScope(File, *Within); Within = Within->Parent)
    Place.Repeated.insert(Place.Repeated.begin(), Within);
  if (!Place.Repeated.empty()) {
    // The repeated conditions must see the macros that they saw before.
    const Directive *Stop = Within ? Within->Head : nullptr;
    const Directive *Line = Place.Repeated.front()->First->Head;
    for (; Line != File.directives().begin() && Line - 1 != Stop; --Line)
      if (const Directive &Before = Line[-1]; Before.Parent == Within &&
                                              Before.What >= Kind::Endif &&
                                              isAtFileScope(File, Before)) {
        Place.At = Before.Text.end();
        return Place;
      }
  }
  Place.At = placeInPrologue(File, Within, Need, [&](const Directive &Line) {
    return orderOf(In, Header, Line);
  });
  return Place;
}

} // namespace hipify
