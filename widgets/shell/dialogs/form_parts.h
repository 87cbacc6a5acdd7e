#pragma once

#include "net/clock.h"
#include "widgets/common/widget_makers.h"

#include <QDateTime>
#include <QFileDialog>

#include <functional>

class QComboBox;
class QDateTimeEdit;
class QLineEdit;
class QTextDocument;

// Small widgets that the dialogs and bars are built from.
namespace beetledeck {

QLineEdit* namedLine(const char* name, const QString& text);
QLabel* errorLabel();
QLabel* markdownLabel(const QString& text);
QLabel* headingLabel(const QString& text, double size = 1.15);
/// An editor of a local date and time that lets any time be typed, even one that daylight saving skips.
QDateTimeEdit* localTimeEdit(const char* name, const QDateTime& moment, const QString& format);
/// Throws BadInput if daylight saving skips that time.
QDateTime momentIn(const QDateTimeEdit& edit);
/// Adds margins to the headings, which Qt sets directly under the text above.
void spaceHeadings(QTextDocument& document);
/// Makes a choice of turn lengths. An empty length stands for the contest's own.
QComboBox* makePaceBox(std::optional<net::Seconds> current);
std::optional<net::Seconds> paceIn(const QComboBox& box);
/// The chooser is not modal, and deletes itself when it is closed.
QFileDialog* showFileChooser(QWidget* parent, QFileDialog::FileMode mode, const QString& title, const QString& folder,
                             const QString& filter = {});
/// Returns a row that has the line edit and a Browse button.
QLayout* withFolderChooser(QLineEdit* line, const QString& title);

/// Asks for confirmation of something that cannot be undone, and calls `act` if it is given. The box is not modal, and
/// Enter cancels. A new question replaces the previous one.
void askToConfirm(QWidget& parent, const QString& question, const QString& yes, std::function<void()> act);

} // namespace beetledeck
