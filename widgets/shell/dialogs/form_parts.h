#pragma once

#include <QString>

class QLabel;
class QLayout;
class QLineEdit;
class QTextDocument;

// What the dialogs are built of.
namespace beetledeck {

QLineEdit* namedLine(const char* name, const QString& text);
/// Wrapped, and never read as markup.
QLabel* plainLabel(const QString& text);
QLabel* errorLabel();
QLabel* markdownLabel(const QString& text);
QLabel* headingLabel(const QString& text, double size = 1.15);
/// Qt sets a heading hard against the text above it.
void spaceHeadings(QTextDocument& document);
/// The line with a Browse button beside it.
QLayout* withFolderChooser(QLineEdit* line, const QString& title);

} // namespace beetledeck
