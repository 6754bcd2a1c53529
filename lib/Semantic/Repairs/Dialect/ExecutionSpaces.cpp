//===- ExecutionSpaces.cpp - Where a function may run ---------------------===//

#include "Repairs/Nodes.h"
#include "hipify/Syntax/Expressions.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/Cuda.h"
#include "clang/Basic/DiagnosticSema.h"

namespace hipify {

using namespace clang;
using Space = CUDAFunctionTarget;

/// nvcc runs a function wherever any of its declarations says, and Clang wants
/// each to say the same.
static void alignExecutionSpaces(RepairContext &In, const ClangError &Error) {
  if (Error.Numbers.size() != 2 || Error.Notes.empty())
    return;
  const Token *Names[] = {In.token(Error.Loc),
                          In.token(Error.Notes.front().Loc)};
  if (llvm::any_of(Names, [](const Token *Name) {
        return !Name || Name->inDirective();
      }))
    return;

  size_t Lesser = Space(Error.Numbers[0]) == Space::HostDevice ||
                  Space(Error.Numbers[0]) == Space::Global;
  const Token *Begin = declarationBegin(
      *In.fileAt(Lesser ? Error.Notes.front().Loc : Error.Loc), Names[Lesser]);
  bool SaysHost = std::any_of(Begin, Names[Lesser], [](const Token &Tok) {
    return Tok.is("__host__");
  });
  StringRef Words = "__host__ __device__ ";
  if (Space(Error.Numbers[1 - Lesser]) == Space::Global)
    Words = "__global__ ";
  else if (Space(Error.Numbers[Lesser]) == Space::Device)
    Words = "__host__ ";
  else if (SaysHost)
    Words = "__device__ ";
  Begin = skipTemplateHeaders(Begin);
  if (Begin->is("extern") && Begin[1].isString())
    Begin += 2;
  In.propose(
      {&Error,
       Names[Lesser]->text(),
       ("added '" + Words.rtrim() + "', as another declaration has it").str(),
       {insertBefore(Begin->text(), Words)}});
}

static bool saysDevice(const FunctionDecl &F) {
  const auto *Attribute = F.getAttr<CUDADeviceAttr>();
  return Attribute && !Attribute->isImplicit();
}

/// For nvcc a specialization or instantiation runs where its template does,
/// whatever it says itself.
static void followTemplate(RepairContext &In, const Nodes &Tree,
                           const ClangError &Error) {
  const Token *Name = In.token(Error.Loc);
  for (const ClangError &Note : Error.Notes) {
    const FunctionDecl *Template =
        Note.is(diag::note_cuda_ovl_candidate_target_mismatch)
            ? Tree.functionAt(Note.Loc)
            : nullptr;
    if (!Template || !Name)
      continue;
    const Token *Begin =
        skipTemplateHeaders(declarationBegin(*In.fileAt(Error.Loc), Name));
    Begin += Begin->is("extern") && Begin[1].is("template");
    Begin += Begin->is("template");
    StringRef Words = Template->hasAttr<CUDAGlobalAttr>() ? "__global__ "
                      : !saysDevice(*Template)            ? ""
                      : Template->hasAttr<CUDAHostAttr>()
                          ? "__host__ __device__ "
                          : "__device__ ";
    Patches Changes{insertBefore(Begin->text(), Words)};
    for (const Token *Tok = Begin; Tok < Name; ++Tok)
      if (Tok->isOneOf("__host__", "__device__", "__global__"))
        Changes.push_back(
            replace(slice(Tok->text().begin(), Tok[1].text().begin()), ""));
    In.propose({&Error, Name->text(),
                "gave this the execution spaces of its template, as nvcc does",
                Changes});
  }
}

/// Lets \p Callee, which is for one side only, be called from a function for
/// both. nvcc accepts such a call, and fails only if it runs on the wrong side.
static void allowOnBothSides(RepairContext &In, const ClangError &Error,
                             const FunctionDecl &Callee, bool IsForDevice) {
  const FunctionDecl *Definition = Callee.getDefinition();
  const auto *Body = dyn_cast_or_null<CompoundStmt>(
      Definition ? Definition->getBody() : nullptr);
  if (!Body)
    return;
  StringRef Name = In.Map.text(Definition->getLocation());
  Proposal P{&Error, Name,
             "let '" + Callee.getNameAsString() + "' be called on the " +
                 (IsForDevice ? "host" : "device") +
                 ", since a function for both sides calls it"};
  for (const FunctionDecl *Declaration : Callee.redecls()) {
    bool SaysHost = Declaration->hasAttr<CUDAHostAttr>();
    const Token *Tok = In.token(Declaration->getLocation());
    if (!Tok)
      return;
    const Token *Begin = skipTemplateHeaders(
        declarationBegin(*In.fileAt(Declaration->getLocation()), Tok));
    P.Changes.push_back(
        insertBefore(Begin->text(), IsForDevice ? "__host__ "
                                    : SaysHost  ? "__device__ "
                                                : "__host__ __device__ "));
  }
  In.propose(P);

  // If its body does not compile for the other side, a call there traps.
  const Token *Open = In.token(Body->getLBracLoc());
  if (!Open || Open->inDirective() || !Open->partner())
    return;
  StringRef End =
      lineEndAt(In.fileAt(Body->getLBracLoc())->text(), Open->text().begin());
  P.Message += "; there it traps";
  P.Changes.push_back(
      insertAfter(Open->text(), End + (IsForDevice ? "#ifdef" : "#ifndef") +
                                    " __HIP_DEVICE_COMPILE__" + End));
  P.Changes.push_back(insertBefore(
      Open->partner()->text(),
      withLineEnds("\n#else\n  __builtin_trap();\n#endif\n", End)));
  In.propose(P);
}

/// The standard containers' at() throws, which device code cannot.
static void replaceAt(RepairContext &In, const Nodes &Tree,
                      const ClangError &Error) {
  const auto Caller = llvm::find_if(Error.Notes, [](const ClangError &Note) {
    return Note.is(diag::note_called_by);
  });
  if (Caller == Error.Notes.end() || !In.Setting.Tables.target().Support)
    return;
  // Clang reports only the first call, so all are replaced together.
  for (const Expr *E : Tree.Expressions) {
    const auto *Call = dyn_cast<CXXMemberCallExpr>(E);
    const auto *Member =
        Call ? dyn_cast<MemberExpr>(Call->getCallee()) : nullptr;
    const FunctionDecl *Function = Member ? Tree.function(E) : nullptr;
    if (!Function || !runsOnDevice(*Function) ||
        Member->getMemberDecl()->getNameAsString() != "at" ||
        !Call->getRecordDecl()->isInStdNamespace())
      continue;
    const Token *At = In.token(Member->getMemberLoc());
    if (At && isMemberAccess(At) && At[1].is(tok::l_paren))
      In.propose(
          {&Error,
           At->text(),
           "replaced at(), which throws, with a function that traps on the "
           "device",
           {insertBefore(Tree.text(Member->getBase()),
                         Member->isArrow() ? "hipify_at(*" : "hipify_at("),
            replace(span(At[-1].text(), At[1].text()), ", ")},
           finding::Repaired,
           "checked_at.h"});
  }
}

static void repairCallAcrossSides(RepairContext &In, const Nodes &Tree,
                                  const ClangError &Error) {
  // Its numbers are the callee's space, whether it is a variable, and the
  // caller's space.
  if (Error.Numbers.size() != 3 || Error.Numbers[1] ||
      Space(Error.Numbers[2]) != Space::HostDevice)
    return;
  if (In.Map.isForeign(Error.Loc) &&
      Error.quoted().starts_with("__throw_out_of_range"))
    return replaceAt(In, Tree, Error);
  Space CalleeSpace = Space(Error.Numbers[0]);
  for (const ClangError &Note : Error.Notes)
    if (const FunctionDecl *Callee = Note.is(diag::note_previous_decl)
                                         ? Tree.functionAt(Note.Loc)
                                         : nullptr;
        Callee && (CalleeSpace == Space::Device || CalleeSpace == Space::Host))
      allowOnBothSides(In, Error, *Callee, CalleeSpace == Space::Device);
}

void repairExecutionSpaces(RepairContext &In, const Nodes &Tree) {
  for (const ClangError &Error : In.Errors)
    if (Error.is(diag::err_cuda_ovl_target))
      alignExecutionSpaces(In, Error);
    else if (Error.is(diag::err_function_template_spec_no_match,
                      diag::err_explicit_instantiation_not_known))
      followTemplate(In, Tree, Error);
    else if (Error.is(diag::err_ref_bad_target))
      repairCallAcrossSides(In, Tree, Error);
}

} // namespace hipify
