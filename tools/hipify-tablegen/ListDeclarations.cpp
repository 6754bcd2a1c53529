//===- ListDeclarations.cpp - What a set of headers declares, as JSON -----===//
//
// The part of hipify-tablegen that reads headers. It prints one JSON object per
// line for each macro and each declaration at namespace scope; declarations.py
// describes the fields.
//
//===----------------------------------------------------------------------===//

#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"
#include "clang/Tooling/CommonOptionsParser.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/Support/JSON.h"

using namespace clang;
namespace json = llvm::json;

namespace {

/// Whether the members of \p Namespace can be named without it.
bool isTransparent(const NamespaceDecl &Namespace) {
  return Namespace.isInline() || Namespace.isAnonymousNamespace() ||
         (Namespace.getName().starts_with("__") &&
          llvm::any_of(Namespace.getParent()->using_directives(),
                       [&](const UsingDirectiveDecl *Using) {
                         return Using->getNominatedNamespace()->Equals(
                             &Namespace);
                       }));
}

/// The name by which users reach \p D.
std::string qualifiedName(const NamedDecl &D) {
  std::string Name = D.getNameAsString();
  for (const DeclContext *Scope = D.getDeclContext(); Scope;
       Scope = Scope->getParent())
    if (const auto *Namespace = dyn_cast<NamespaceDecl>(Scope))
      if (!isTransparent(*Namespace))
        Name = (Namespace->getName() + "::" + Name).str();
  return Name;
}

/// An unnamed enumeration goes by the name of its typedef.
StringRef tagName(const TagDecl &Tag) {
  if (const TypedefNameDecl *Typedef = Tag.getTypedefNameForAnonDecl())
    return Typedef->getName();
  return Tag.getName();
}

class DeclarationPrinter : public ASTConsumer {
public:
  explicit DeclarationPrinter(CompilerInstance &Compiler)
      : Compiler(Compiler), PP(Compiler.getPreprocessor()),
        Policy(PP.getLangOpts()) {
    Policy.SuppressTagKeyword = true;
    Policy.AnonymousTagLocations = false;
  }

  void HandleTranslationUnit(ASTContext &Context) override {
    printScope(*Context.getTranslationUnitDecl());
    for (const auto &Entry : PP.macros())
      if (const MacroInfo *Macro = PP.getMacroInfo(Entry.first))
        printMacro(Entry.first->getName(), *Macro);
  }

private:
  void printScope(const DeclContext &Scope) {
    for (const Decl *D : Scope.decls()) {
      if (const auto *Named = dyn_cast<NamedDecl>(D))
        if (Named->getIdentifier() && !Named->isImplicit())
          printDeclaration(*Named);
      const auto *Enum = dyn_cast<EnumDecl>(D);
      if (isa<NamespaceDecl, LinkageSpecDecl>(D) || (Enum && !Enum->isScoped()))
        printScope(*cast<DeclContext>(D));
    }
  }

  void printDeclaration(const NamedDecl &Named) {
    const NamedDecl *D = &Named;
    json::Object Row;
    if (const auto *Template = dyn_cast<TemplateDecl>(D)) {
      Row["template"] = true;
      D = Template->getTemplatedDecl();
    }
    if (!D || !describe(*D, Row))
      return;
    if (D->hasAttr<DeprecatedAttr>())
      Row["deprecated"] = true;
    print(qualifiedName(Named), Named.getLocation(), std::move(Row));
  }

  /// Adds the kind of \p D and what goes with that kind. Returns false for a
  /// declaration that the tables have no kind for.
  bool describe(const NamedDecl &D, json::Object &Row) const {
    if (const auto *Function = dyn_cast<FunctionDecl>(&D)) {
      describeFunction(*Function, Row);
      return !isa<CXXMethodDecl>(Function);
    }
    if (const auto *Constant = dyn_cast<EnumConstantDecl>(&D)) {
      Row["kind"] = "enumerator";
      Row["value"] = Constant->getInitVal().getExtValue();
      Row["type"] = tagName(*cast<EnumDecl>(Constant->getDeclContext()));
    } else if (isa<TypeDecl, UsingDecl>(D)) {
      describeType(D, Row);
    } else if (isa<NamespaceDecl, NamespaceAliasDecl>(D)) {
      Row["kind"] = "namespace";
    } else if (isa<VarDecl>(D)) {
      Row["kind"] = "variable";
    } else {
      return false;
    }
    return true;
  }

  void describeFunction(const FunctionDecl &Function, json::Object &Row) const {
    json::Array Parameters;
    for (const ParmVarDecl *Parameter : Function.parameters())
      Parameters.push_back(json::Array{Parameter->getName(),
                                       spell(Parameter->getType()),
                                       Parameter->hasDefaultArg()});
    Row["kind"] = "function";
    Row["type"] = spell(Function.getReturnType());
    Row["parameters"] = std::move(Parameters);
    Row["device_only"] =
        Function.hasAttr<CUDADeviceAttr>() && !Function.hasAttr<CUDAHostAttr>();
  }

  void describeType(const NamedDecl &D, json::Object &Row) const {
    Row["kind"] = "type";
    if (const auto *Typedef = dyn_cast<TypedefNameDecl>(&D)) {
      QualType Type = Typedef->getUnderlyingType();
      Row["type"] = spell(Type.getCanonicalType());
      // HIP's vector types are templates that nothing has instantiated yet.
      if (Type->isRecordType() && !Type->isDependentType() &&
          !Typedef->getDeclContext()->isNamespace())
        (void)Compiler.getSema().isCompleteType(D.getLocation(), Type);
      if (const RecordDecl *Record = Type->getAsRecordDecl())
        describeRecord(*Record, Type, Row);
    } else if (const auto *Record = dyn_cast<RecordDecl>(&D)) {
      describeRecord(*Record, D.getASTContext().getCanonicalTagType(Record),
                     Row);
    }
  }

  void describeRecord(const RecordDecl &Record, QualType Type,
                      json::Object &Row) const {
    const RecordDecl *Definition = Record.getDefinition();
    if (!Definition)
      return;
    Row["fields"] = fieldNames(*Definition);
    if (Definition->isInvalidDecl() || Type->isDependentType())
      return;
    const ASTContext &Context = Record.getASTContext();
    Row["size"] = Context.getTypeSizeInChars(Type).getQuantity();
    Row["alignment"] = Context.getTypeAlignInChars(Type).getQuantity();
    json::Array Members;
    if (Type->isAggregateType())
      listMembers(*Definition, "", Members);
    Row["members"] = std::move(Members);
  }

  /// Lists the members that the values of a braced list go to, in order. Those
  /// of an unnamed record stand in its place; of a union, only the first does.
  void listMembers(const RecordDecl &Record, StringRef Prefix,
                   json::Array &Members) const {
    for (const FieldDecl *Field : Record.fields()) {
      std::string Name = (Prefix + Field->getName()).str();
      const RecordDecl *Inner = Field->getType()->getAsRecordDecl();
      if (Inner && tagName(*Inner).empty())
        listMembers(*Inner, Field->getIdentifier() ? Name + "." : Name,
                    Members);
      else if (Field->getIdentifier())
        Members.push_back(json::Array{Name, spell(Field->getType())});
      if (Record.isUnion())
        break;
    }
  }

  /// The fields of \p Record and of the unnamed records inside it.
  static json::Array fieldNames(const RecordDecl &Record) {
    json::Array Names;
    for (const FieldDecl *Field : Record.fields()) {
      if (Field->getIdentifier())
        Names.push_back(Field->getName());
      const RecordDecl *Inner = Field->getType()->getAsRecordDecl();
      if (Inner && tagName(*Inner).empty())
        for (json::Value &Name : fieldNames(*Inner))
          Names.push_back(std::move(Name));
    }
    return Names;
  }

  void printMacro(StringRef Name, const MacroInfo &Macro) {
    std::string Body;
    for (const Token &Tok : Macro.tokens())
      Body += PP.getSpelling(Tok);
    print(Name, Macro.getDefinitionLoc(),
          json::Object{{"kind", "macro"}, {"body", Body}});
  }

  void print(StringRef Name, SourceLocation Location, json::Object Row) {
    const SourceManager &Sources = PP.getSourceManager();
    StringRef File = Sources.getFilename(Sources.getExpansionLoc(Location));
    if (File.empty() || Name.starts_with("std::"))
      return;
    Row["name"] = Name;
    Row["file"] = File;
    llvm::outs() << json::Value(std::move(Row)) << '\n';
  }

  std::string spell(QualType Type) const { return Type.getAsString(Policy); }

  CompilerInstance &Compiler;
  Preprocessor &PP;
  PrintingPolicy Policy;
};

class ListAction : public ASTFrontendAction {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    Compiler.getFrontendOpts().SkipFunctionBodies = true;
    return std::make_unique<DeclarationPrinter>(Compiler);
  }
};

} // namespace

int main(int Argc, const char **Argv) {
  llvm::cl::OptionCategory Category("hipify-declarations options");
  auto Options = tooling::CommonOptionsParser::create(Argc, Argv, Category);
  if (!Options) {
    llvm::errs() << llvm::toString(Options.takeError());
    return 2;
  }
  tooling::ClangTool Tool(Options->getCompilations(),
                          Options->getSourcePathList());
  return Tool.run(tooling::newFrontendActionFactory<ListAction>().get());
}
