#pragma once

#include <QDateTime>

class QDateTimeEdit;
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
/// An editor of a local date and time that lets any time be typed, even one that daylight saving skips.
QDateTimeEdit* localTimeEdit(const char* name, const QDateTime& moment, const QString& format);
/// Throws BadInput if the clocks never show that time.
QDateTime momentIn(const QDateTimeEdit& edit);
/// Qt sets a heading hard against the text above it.
void spaceHeadings(QTextDocument& document);
/// The line with a Browse button beside it.
QLayout* withFolderChooser(QLineEdit* line, const QString& title);

} // namespace beetledeck
